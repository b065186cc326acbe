//! Binds the app's jobs for a worker in the browser.

use std::sync::atomic::{AtomicU64, Ordering};

use tok_replay::app::{Progress, browser};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker's own function.
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(share: f64);
}

#[derive(Default)]
struct Counter {
    done: AtomicU64,
    expected: AtomicU64,
}

impl Progress for Counter {
    fn expect(&self, units: u64) {
        self.expected.fetch_add(units, Ordering::Relaxed);
    }

    fn advance(&self, units: u64) {
        let done = self.done.fetch_add(units, Ordering::Relaxed) + units;
        if units > 0 {
            tell_progress(done as f64 / self.expected.load(Ordering::Relaxed).max(done) as f64);
        }
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub json: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(browser::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn answer(&mut self, message: &str, bytes: &[u8]) -> Option<Reply> {
        let reply = if cfg!(feature = "jobs") {
            self.0.work(message, bytes, &Counter::default())
        } else {
            self.0.answer_quickly(message)
        };
        reply.map(|browser::Reply { json, bytes }| Reply { json, bytes })
    }
}
