//! A turn at the table, on a log that the app keeps.

use super::kept::Kept;
use super::messages::{Answer, TableRequest};
use crate::app::job::Languages;
use crate::app::table::{Host, Store};
use crate::notation::Lang;
use crate::words::app::AppLabel;
use crate::words::error::Result;

/// It lasts for one request. The app saves what it then holds, before the page is answered.
#[derive(Default)]
struct Lent {
    log: Option<Vec<u8>>,
    seed: u64,
}

impl Store for Lent {
    fn name(&self) -> String {
        String::new()
    }

    fn read(&mut self, _: Lang) -> Result<Option<Vec<u8>>> {
        Ok(self.log.clone())
    }

    fn create(&mut self, log: &[u8], _: &str, _: Lang) -> Result<()> {
        self.log = Some(log.to_vec());
        Ok(())
    }

    fn replace(&mut self, _: &[u8], new: &[u8], lang: Lang) -> Result<()> {
        self.create(new, "", lang)
    }

    fn seed(&mut self) -> Result<u64> {
        Ok(self.seed)
    }
}

pub(super) struct Table(Host<Lent>);

impl Default for Table {
    fn default() -> Self {
        Self(Host::new(Lent::default(), Languages::default(), 1))
    }
}

impl Table {
    pub(super) fn answer(
        &mut self,
        request: TableRequest,
        lang: Lang,
    ) -> std::result::Result<String, AppLabel> {
        let TableRequest { log, seed, message } = request;
        self.0.store = Lent { log: log.clone().map(String::into_bytes), seed };
        let answer =
            self.0.answer(message.to_string().as_bytes(), Some(lang)).ok_or(AppLabel::NotDone)?;
        let new = self.0.store.log.take().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let game = new.filter(|new| Some(new) != log.as_ref()).map(Kept::as_written);
        Ok(Answer::Table { answer, game }.json())
    }
}
