//! A web server that lets in only whoever has its address.

mod connection;
mod guard;
mod listener;

pub(crate) use connection::{Request, Response, response};
pub(crate) use listener::Server;
