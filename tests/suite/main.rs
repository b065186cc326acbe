//! The tests, through the binary, the jobs and the library's public surface. They are one program,
//! which links once.

mod commands;
mod files;
mod in_browsers;
mod jobs;
mod layout;
mod library;
mod manual;
mod pictures;
mod reading;
mod released;
mod repair;
mod rules;
mod samples;
mod support;
mod viewer;
