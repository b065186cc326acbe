//! A figure's name is also its file's.

pub(crate) const MAX_FIGURE_NAME: usize = 64;

/// Whether Windows keeps this name for a device, so that no file there can have it.
pub(crate) fn is_device_name(figure: &str) -> bool {
    let name = figure.to_ascii_lowercase();
    let port = name.strip_suffix(|c: char| c.is_ascii_digit());
    matches!(name.as_str(), "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
