//! `play --listen`, between network namespaces that the tests make and that reach nothing else.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use crate::support::{Desk, assert_contains, eventually};

/// A computer with no network but its loopback.
struct Namespace(String);

impl Namespace {
    /// Outside CI, a user who may not make one skips the test.
    fn new(role: &str) -> Option<Self> {
        let name = format!("tok-replay-{}-{role}", std::process::id());
        let made = Command::new("ip").args(["netns", "add", &name]).output();
        if !made.as_ref().is_ok_and(|made| made.status.success()) {
            assert!(std::env::var_os("CI").is_none(), "no network namespace: {made:?}");
            // The test runner would hide what `eprintln!` says.
            let skipped = b"Skipped: a network namespace needs root and iproute2.\n";
            std::io::stderr().write_all(skipped).unwrap();
            return None;
        }
        let namespace = Self(name);
        namespace.ip("link set lo up");
        Some(namespace)
    }

    fn ip(&self, args: &str) {
        let status = Command::new("ip").args(["-netns", &self.0]).args(args.split(' ')).status();
        assert!(status.unwrap().success(), "ip {args}");
    }

    /// Joins the two as `NETWORK.2` and `NETWORK.1`.
    fn connect(&self, other: &Self, link: &str, network: &str) {
        self.ip(&format!("link add {link} type veth peer name {link} netns {}", other.0));
        for (namespace, number) in [(self, 2), (other, 1)] {
            namespace.ip(&format!("address add {network}.{number}/24 dev {link}"));
            namespace.ip(&format!("link set {link} up"));
        }
        // The system takes a moment to see that a link has both its ends.
        let show = || self.command("ip").args(["link", "show", link]).output().unwrap();
        eventually(|| String::from_utf8_lossy(&show().stdout).contains("state UP"));
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &self.0, program]).env("LC_ALL", "C");
        command
    }

    /// The response, with its head.
    fn curl(&self, args: &[&str]) -> String {
        let mut curl = self.command("curl");
        curl.args(["--silent", "--show-error", "--include", "--noproxy", "*", "--max-time", "60"]);
        let output = curl.args(args).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Namespace {
    fn drop(&mut self) {
        // Its links go with it.
        let _ = Command::new("ip").args(["netns", "delete", &self.0]).status();
    }
}

struct Listening {
    child: Child,
    url: String,
    first_message: String,
    _desk: Desk,
}

fn first_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().and_then(Result::ok).unwrap_or_default()
}

impl Listening {
    fn start(computer: &Namespace, lang: &str) -> Self {
        let desk = Desk::new();
        let mut command = computer.command(env!("CARGO_BIN_EXE_tok-replay"));
        command.args(["play", "--no-open", "--listen", "0.0.0.0", "--lang", lang]);
        command.current_dir(desk.path("")).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let url = first_line(child.stdout.as_mut().unwrap());
        let first_message = first_line(child.stderr.as_mut().unwrap());
        Self { child, url, first_message, _desk: desk }
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
#[ignore = "needs root, iproute2 and curl"]
fn a_phone_gets_in_by_the_printed_address_and_by_no_other() {
    let Some(computer) = Namespace::new("computer") else { return };
    let phone = Namespace::new("phone").unwrap();
    computer.connect(&phone, "hotspot", "198.51.100");
    let listening = Listening::start(&computer, "en");
    let url = listening.url.as_str();
    assert_contains(url, "http://198.51.100.2:");
    assert_contains(&listening.first_message, "Anybody on this computer's networks");

    let page = phone.curl(&[url]);
    assert_contains(&page, "HTTP/1.1 200");
    assert_contains(&page, "</html>");

    let host = url.split('/').nth(2).unwrap();
    let as_localhost = format!("Host: {}", host.replace("198.51.100.2", "localhost"));
    for args in [
        &[format!("http://{host}/").as_str()][..],
        &[&format!("http://{host}/{}/", "0".repeat(32))],
        &[url, "--header", "Host: tok.example"],
        &[url, "--header", &as_localhost],
        &[url, "--header", "Origin: http://tok.example"],
    ] {
        assert_contains(&phone.curl(args), "HTTP/1.1 403");
    }
}

#[test]
#[ignore = "needs root, iproute2 and curl"]
fn of_two_networks_the_one_with_the_default_route_is_printed() {
    let Some(computer) = Namespace::new("routed") else { return };
    let router = Namespace::new("router").unwrap();
    computer.connect(&router, "other", "198.51.100");
    computer.connect(&router, "wifi", "203.0.113");
    computer.ip("route add default via 203.0.113.1");
    let listening = Listening::start(&computer, "en");
    assert_contains(&listening.url, "http://203.0.113.2:");
    assert_contains(&router.curl(&[&listening.url]), "HTTP/1.1 200");
}

#[test]
#[ignore = "needs root, iproute2 and curl"]
fn with_no_network_it_says_so_and_serves_this_computer() {
    let Some(computer) = Namespace::new("alone") else { return };
    computer.ip("link add unplugged type veth");
    computer.ip("address add 198.51.100.2/24 dev unplugged");
    for (lang, message) in [("en", "No network was found"), ("es", "No se encontró ninguna red")] {
        let listening = Listening::start(&computer, lang);
        assert_contains(&listening.url, "http://127.0.0.1:");
        assert_contains(&listening.first_message, message);
        assert_contains(&computer.curl(&[&listening.url]), "HTTP/1.1 200");
    }
}
