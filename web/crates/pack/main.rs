//! Writes the app's folder: `tok-pack ENGINES OUT`, where `ENGINES` has the compiled engines.
//!
//! Only `index.html`, the manifest and the service worker keep their names. Every other file has
//! its checksum in its name, so a page never gets a file of another version.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use resvg::{tiny_skia, usvg};
use serde_json::json;
use tok_replay::app::browser::{Site, lesson_pages};
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;

macro_rules! app_file {
    ($name:literal) => {
        include_str!(concat!("../../app/", $name))
    };
}

/// They follow the page's modules, in one scope with them.
const MODULES: &[&str] = &[
    app_file!("notices.js"),
    app_file!("engine.js"),
    app_file!("store.js"),
    app_file!("navigation.js"),
    app_file!("sending.js"),
    app_file!("host.js"),
    app_file!("install.js"),
    app_file!("screens/tiles.js"),
    app_file!("screens/learn.js"),
    app_file!("screens/league.js"),
    app_file!("screens/games.js"),
    app_file!("screens/people.js"),
    app_file!("screens/opening.js"),
    app_file!("maker/draft.js"),
    app_file!("maker/board.js"),
    app_file!("maker/steps.js"),
    app_file!("screens/workshop.js"),
    app_file!("screens/home.js"),
    app_file!("main.js"),
];

const ENGINES: [&str; 3] = ["table", "jobs", "full"];
const ICON_SIZES: [u32; 3] = [180, 192, 512];
/// A folder with this file in it is one of ours, and may be replaced.
const SERVICE_WORKER: &str = "service-worker.js";

#[derive(Default)]
struct Folder {
    /// By what the app calls each, such as `table.wasm`.
    names: BTreeMap<String, String>,
    files: Vec<(String, Vec<u8>)>,
}

impl Folder {
    fn add(&mut self, stem: &str, extension: &str, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        let name = format!("{stem}-{:016x}.{extension}", xxh3_64(&bytes));
        self.names.insert(format!("{stem}.{extension}"), name.clone());
        self.files.push((name, bytes));
    }

    /// Puts each file's name in place of what the app calls it.
    fn with_names(&self, text: &str) -> String {
        let replace = |text: String, (short, name): (&String, &String)| {
            text.replace(&format!("\"{short}\""), &format!("\"{name}\""))
        };
        self.names.iter().fold(text.to_owned(), replace)
    }

    fn add_engine(&mut self, engines: &Path, name: &str) -> Result<()> {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(engines.join(name).with_extension("wasm")).no_modules(true)?;
        let mut output = bindgen.remove_name_section(true).generate_output()?;
        self.add(name, "js", [output.js(), app_file!("workers/engine.js")].concat());
        self.add(name, "wasm", output.wasm_mut().emit_wasm());
        Ok(())
    }

    fn add_icon(&mut self, size: u32) -> Result<()> {
        let icon = usvg::Tree::from_str(app_file!("icon.svg"), &usvg::Options::default())?;
        let mut pixels = tiny_skia::Pixmap::new(size, size).context("an icon has no size")?;
        let scale = size as f32 / icon.size().width();
        resvg::render(&icon, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        self.add(&format!("icon-{size}"), "png", pixels.encode_png()?);
        Ok(())
    }

    fn add_fixed_names(&mut self) {
        let site = Site {
            modules: MODULES,
            style: concat!(app_file!("app.css"), app_file!("../page/styles/league.css")),
            head: &self.with_names(app_file!("head.html")),
            body: app_file!("body.html"),
            files: json!(self.names),
        };
        let index = site.index_page();
        let manifest = self.with_names(app_file!("manifest.json"));
        let worker = app_file!("workers/service-worker.js");
        let version = format!("{:016x}", xxh3_64([&index, &manifest, worker].concat().as_bytes()));
        let index = index.replacen("<html ", &format!("<html data-release=\"{version}\" "), 1);
        let release = json!({"version": version, "files": self.names});
        self.files
            .push((SERVICE_WORKER.into(), format!("const RELEASE = {release};\n{worker}").into()));
        self.files.push(("manifest.json".into(), manifest.into()));
        self.files.push(("index.html".into(), index.into()));
    }

    /// The old folder stays until the new one is whole.
    fn write(&self, out: &Path) -> Result<()> {
        if out.exists() && !out.join(SERVICE_WORKER).exists() {
            bail!("{} is there already, and is not a build of the app", out.display());
        }
        let draft = out.with_extension(format!("draft-{}", std::process::id()));
        fs::create_dir(&draft)?;
        for (name, bytes) in &self.files {
            fs::write(draft.join(name), bytes)?;
        }
        if out.exists() {
            fs::remove_dir_all(out)?;
        }
        Ok(fs::rename(draft, out)?)
    }
}

fn main() -> Result<()> {
    let [engines, out] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: tok-pack ENGINES OUT");
    };
    let mut folder = Folder::default();
    for name in ENGINES {
        folder.add_engine(engines, name)?;
    }
    for size in ICON_SIZES {
        folder.add_icon(size)?;
    }
    for (stem, extension, text) in lesson_pages() {
        folder.add(&stem, extension, text);
    }
    folder.add("font-notice", "txt", include_str!("../../../docs/font-notice.txt"));
    folder.add_fixed_names();
    folder.write(out)
}
