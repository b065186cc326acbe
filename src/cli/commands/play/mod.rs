//! `play`: a page on which to play against the bots, or to record a game by tapping.

mod host;
mod log_file;
mod messages;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use self::host::Host;
use self::log_file::LogFile;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::IoContext;
use crate::cli::shared::options::say;
use crate::cli::shared::server::Server;
use crate::play::{Session, Unplayable};
use crate::words::help::Help;
use crate::words::play::{Label, saved_in, serving, who_can_connect};
use crate::words::trouble::Trouble;

/// A QR code must be dark on light, whatever the terminal's own colours are.
const BLACK_ON_WHITE: &str = "\x1b[30;107m";
const USUAL_COLOURS: &str = "\x1b[0m";

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::PlayFile))]
    file: Option<PathBuf>,
    #[arg(long, help = say(Help::NoOpen))]
    no_open: bool,
    #[arg(long, value_name = "N", help = say(Help::Port))]
    port: Option<u16>,
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address, help = say(Help::Listen))]
    listen: Option<SocketAddr>,
    #[arg(long, value_name = "S", help = say(Help::PlaySeed))]
    seed: Option<u64>,
}

/// An IP address, with or without a port. Port 0 is any that is free.
fn parse_address(text: &str) -> Result<SocketAddr, std::net::AddrParseError> {
    text.parse().or_else(|_| text.parse().map(|ip: IpAddr| SocketAddr::new(ip, 0)))
}

impl Args {
    fn address(&self) -> SocketAddr {
        let mut address = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        address.set_port(self.port.unwrap_or(address.port()));
        address
    }
}

fn print_qr_code(url: &str, console: &mut Console) -> Result<()> {
    // No address is too long for one.
    let Ok(code) = QrCode::new(url) else { return Ok(()) };
    let code = code.render::<Dense1x2>().build();
    code.lines().try_for_each(|line| {
        console.print_styled(&format!("{BLACK_ON_WHITE}{line}{USUAL_COLOURS}\n"))
    })
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let mut log = LogFile::new(args.file.clone());
    let existing = log.read(console.lang())?.map(Session::of);
    let lang = match &existing {
        None => console.lang(),
        Some(Ok(session)) => console.note(&session.game.outcome),
        Some(Err(Unplayable::Study)) => {
            return Err(console.failure(&Trouble::PlaysNoStudy).context(log.name()));
        }
        Some(Err(Unplayable::Broken(outcome))) => {
            console.diagnose(&log.name(), outcome);
            return Ok(());
        }
    };
    let address = args.address();
    let server = Server::bind(address)
        .in_words(lang)
        .with_context(|| Trouble::Listen(address).message(lang))?;
    let url = server.url();
    console.print(format!("{url}\n"))?;
    if args.listen.is_some() {
        print_qr_code(&url, console)?;
        console.tell_line(who_can_connect(lang, address.ip().is_loopback()));
    }
    console.flush()?;
    console.tell_line(serving(lang));
    if existing.is_some() {
        console.tell_line(&saved_in(lang, &log.name()));
    }
    if !args.no_open {
        // With no browser to open, the printed address still serves.
        let _ = open::that_detached(&url);
    }
    let mut host = Host { log, seed: args.seed, console };
    server.serve(Label::Forbidden.text(lang), |request| host.answer(request)).in_words(lang)
}
