//! A web server that lets in only whoever has its address.

mod connection;
mod guard;
mod listener;
mod network;

pub(crate) use connection::{Refusals, Request, Response, WORKSHOP, response};
pub(crate) use listener::Server;
