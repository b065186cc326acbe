//! A small web server that lets in only whoever has its address.

mod guard;
mod http;
mod listener;

pub(crate) use http::{Request, Response};
pub(crate) use listener::Server;
