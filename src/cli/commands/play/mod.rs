//! `play`: a page on which to play against the bots, or to record a game by tapping.

mod lesson_file;
mod log_file;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hyper::{Method, StatusCode};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use self::lesson_file::{LessonFile, is_lesson};
use self::log_file::LogFile;
use crate::app::rules::{Book, page_for_screens};
use crate::app::table::{Host, Store, can_continue};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::failure::IoContext;
use crate::cli::shared::input::input;
use crate::cli::shared::options::{Jobs, say};
use crate::cli::shared::server::{Refusals, Request, Response, Server, WORKSHOP, response};
use crate::notation::Lang;
use crate::report::page::workshop_page;
use crate::source::decode_text;
use crate::words::cli::{
    CliError, Help, address_already_used, no_network, open_whole_address, serving, who_can_connect,
};
use crate::words::play::saved_in;

/// A QR code must be dark on light, whatever the terminal's own colours are.
const BLACK_ON_WHITE: &str = "\x1b[30;107m";
const USUAL_COLOURS: &str = "\x1b[0m";

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::PlayFile))]
    file: Option<PathBuf>,
    #[arg(long, help = say(Help::Workshop))]
    workshop: bool,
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
    let (languages, lang) = (console.languages, console.lang());
    let mut store = LogFile::new(args.file.clone(), args.seed, console);
    let existing = store.bytes(lang)?;
    let name = store.name();
    let console = &mut *store.console;
    let is_workshop = args.workshop || existing.as_deref().is_some_and(is_lesson);
    let has_game = existing.is_some() && !is_workshop;
    if let Some(log) = existing.filter(|_| has_game)
        && !Delivery::printing(console).run(1, |job| can_continue(&name, log, job))?
    {
        return Ok(());
    }
    if is_workshop && let Some(file) = args.file.as_deref().filter(|file| file.exists()) {
        console.begin_game(1, input(file).language());
    }
    let lang = console.lang();
    let address = args.address();
    let server = Server::bind(address)
        .in_words(lang)
        .with_context(|| CliError::Listen(address).message(lang))?;
    let url = server.url();
    console.print(format!("{url}\n"))?;
    if address.ip().is_unspecified() && server.has_loopback_url() {
        console.tell_line(no_network(lang));
    } else if args.listen.is_some() {
        print_qr_code(&url, console)?;
        console.tell_line(who_can_connect(lang, address.ip().is_loopback()));
    }
    console.flush()?;
    console.tell_line(serving(lang));
    if has_game {
        console.tell_line(&saved_in(lang, &name));
    }
    if !args.no_open {
        // With no browser to open, the printed address still serves.
        let _ = open::that_detached(server.one_time_url());
    }
    let mut host = Host::new(store, languages, Jobs::default().count());
    let refusals =
        Refusals { stranger: open_whole_address(lang), already_used: address_already_used(lang) };
    let mut lesson = LessonFile { path: args.file.clone().filter(|_| is_workshop) };
    let respond = |request: &Request| answer(&mut host, &mut lesson, is_workshop, request);
    server.serve(refusals, respond).in_words(lang)
}

/// A game's page leads to a workshop too, whose lesson gets a file of its own.
fn answer(
    host: &mut Host<LogFile<'_>>,
    lesson: &mut LessonFile,
    is_workshop: bool,
    request: &Request,
) -> Response {
    let text = |status, body| response(status, "text/plain; charset=utf-8", body);
    let html = |body| response(StatusCode::OK, "text/html; charset=utf-8", body);
    let json = |answer: Option<String>| match answer {
        Some(json) => response(StatusCode::OK, "application/json; charset=utf-8", json),
        None => text(StatusCode::BAD_REQUEST, String::new()),
    };
    let asked =
        Lang::ALL.into_iter().find(|lang| request.query.strip_prefix("lang=") == Some(lang.tag()));
    let lang = asked.unwrap_or(host.store.console.lang());
    match (&request.method, request.path.as_str()) {
        (&Method::POST, WORKSHOP) => json(lesson.answer(&request.body, lang, host.store.console)),
        (&Method::GET | &Method::HEAD, "") if is_workshop => html(workshop_page(lang, None)),
        (&Method::GET, "rules") => html(page_for_screens(Book::Rules, lang)),
        _ if is_workshop => text(StatusCode::NOT_FOUND, String::new()),
        (&Method::POST, "ask") => json(host.answer(&request.body, asked)),
        (&Method::GET | &Method::HEAD, "") => html(host.page(asked)),
        (&Method::GET, WORKSHOP) => {
            let log = host.store.read(lang).ok().flatten();
            html(workshop_page(lang, log.as_deref().map(decode_text).as_deref()))
        }
        _ => text(StatusCode::NOT_FOUND, String::new()),
    }
}
