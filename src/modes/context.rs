//! The `Context`: the display, the store and the other things that every game needs.

use chrono::NaiveDate;

use crate::environment::Environment;
use crate::failure::Failure;
use crate::language::Language;
use crate::store::Store;
use crate::ui::{Speaker, Tone, Ui};
use crate::words::GameRng;

/// What a `Session` owns, and lends to each game.
pub struct Context {
    pub environment: Environment,
    pub ui: Box<dyn Ui>,
    pub store: Store,
    pub rng: GameRng,
    pub reads_aloud: bool,
    /// This many rounds have begun with Read aloud on.
    pub rounds_read_aloud: usize,
    /// The speaker is started when there is first something to say.
    pub speaker: Option<Speaker>,
}

impl Context {
    pub fn has_a_person(&self) -> bool {
        self.environment.has_a_person
    }

    pub fn today(&self) -> NaiveDate {
        self.environment.clock.today()
    }

    pub fn speak(&mut self, text: &str, language: &'static Language) -> Result<(), Failure> {
        let mut speaker = match self.speaker.take().filter(|last| last.language == language) {
            Some(speaker) => speaker,
            None => Speaker::new(language)?,
        };
        speaker.say(text)?;
        self.speaker = Some(speaker);
        Ok(())
    }

    pub fn show_warnings(&mut self) {
        for warning in self.store.new_warnings() {
            self.ui.say(Tone::Warning.note(warning));
        }
    }
}
