//! The `Session`: what lasts for one run of the program, and is lent to each `Game`.

use super::choices::{Choice, Choices, Flags};
use super::game_loop::Game;
use super::recap::Recap;
use crate::language::{self, Language, tr, trn};
use crate::modes::{self, Context, GameSetup, Mode, Opening, Request};
use crate::rules::text::clean;
use crate::store::{Player, Saved, SavedRound, Store, Switch};
use crate::ui::{self, Exit, Next, Note, Page, Question, Tone};

pub struct Session {
    pub context: Context,
    pub flags: Flags,
    pub choices: Choices,
    pub recap: Recap,
    /// This is false while "Who is playing?" is still to be asked.
    pub knows_who_plays: bool,
}

impl Session {
    pub fn has_a_person(&self) -> bool {
        self.context.has_a_person()
    }

    /// Whether several pupils take turns at this keyboard.
    pub fn has_a_class(&mut self) -> bool {
        self.has_a_person() && self.context.store.roster().players().len() > 1
    }

    /// Turns the menu's choices into a request for a mode.
    pub fn request(&self) -> Request {
        Request {
            settings: self
                .flags
                .settings(self.choices.difficulty, self.choices.bank),
            category: self.choices.category,
            argument: None,
            is_from_menu: true,
        }
    }

    pub fn play(&mut self, mode: &Mode, request: &Request) -> Result<Next, Exit> {
        match (mode.start)(request, &mut self.context)? {
            Opening::Game(setup) => self.run_game(*setup),
            Opening::Page(page) => Ok(Next::Page(page)),
        }
    }

    /// Goes on with the latest of the wanted unfinished rounds.
    pub fn resume(&mut self, is_wanted: fn(&SavedRound) -> bool) -> Result<Next, Exit> {
        let Some(saved) = self.context.store.take_unfinished(is_wanted) else {
            return self.nothing_to_resume();
        };
        let others = self
            .context
            .store
            .waiting_rounds()
            .iter()
            .filter(|other| **other != saved && other.is_under_way())
            .count();
        if others > 0 {
            let news = trn!(
                "This is your latest. You have {count} more unfinished round for later.",
                "This is your latest. You have {count} more unfinished rounds for later.",
                others
            );
            self.say(Tone::Plain.note(news));
        }
        let setup = (modes::mode_of(saved.mode.kind()).resume)(saved, &mut self.context)?;
        self.run_game(setup)
    }

    fn nothing_to_resume(&mut self) -> Result<Next, Exit> {
        self.context.store.check_was_read()?;
        let news = tr!("There is no unfinished round, or it is open in another terminal.");
        Ok(Next::Page(Page::saying(tr!("Continue"), news)))
    }

    pub fn run_game(&mut self, setup: GameSetup) -> Result<Next, Exit> {
        Game::run(setup, &mut self.context, &mut self.recap)
    }

    /// Takes up a choice that was made in the menu, and remembers it. A flag is never remembered.
    pub fn set(&mut self, choice: Choice) -> Result<(), Exit> {
        self.remember(choice);
        self.adopt(self.choices.with(choice))
    }

    pub fn flip(&mut self, switch: Switch) -> Result<(), Exit> {
        self.set(Choice::Switch(switch, !self.choices.is_on(switch)))
    }

    pub fn remember(&mut self, choice: Choice) {
        let (preference, value) = choice.as_stored();
        let _holds_for_this_session = self.context.store.remember(preference, value);
    }

    pub fn say(&mut self, note: Note) {
        self.context.ui.say(note);
    }

    pub fn advise(&mut self, advice: String) {
        self.say(Tone::Advice.note(advice));
    }

    /// Makes a change in the store, and tells the player if it did not reach the disk. So the caller
    /// needs no error, and learns only whether it did.
    pub fn save(&mut self, change: impl FnOnce(&mut Store) -> Saved) -> bool {
        let saved = change(&mut self.context.store);
        self.context.show_warnings();
        if saved.is_err() {
            self.say(Tone::Bad.note(tr!("That was not saved.")));
        }
        saved.is_ok()
    }

    /// Says `news` only once the change is on the disk.
    pub fn save_and_say(&mut self, news: String, change: impl FnOnce(&mut Store) -> Saved) {
        if self.save(change) {
            self.say(Tone::Good.note(news));
        }
    }

    /// Shows a title and a text above the questions that follow.
    pub fn explain(&mut self, title: impl Into<String>, text: String) {
        self.context.ui.show(Page::saying(title, text));
    }

    /// Shows a page until the player has read it.
    pub fn tell(&mut self, page: Page) -> Result<(), Exit> {
        self.context.ui.tell(page)
    }

    /// Asks for a line, and returns `None` for Enter alone.
    pub fn ask(&mut self, question: String) -> Result<Option<String>, Exit> {
        let answer = clean(&self.context.ui.ask(&Question::Line(question))?);
        Ok(Some(answer).filter(|answer| !answer.is_empty()))
    }

    pub fn switch_to(&mut self, player: Option<Player>) -> Result<(), Exit> {
        self.context.store.choose_player(player);
        let mut remembered = self.context.store.preferences();
        for choice in self.handed_on(remembered.is_empty()) {
            self.remember(choice);
            let (preference, value) = choice.as_stored();
            remembered.set(preference, value);
        }
        self.recap = Recap::default();
        self.knows_who_plays = true;
        self.adopt(Choices::of(
            &self.flags,
            &remembered,
            &self.context.environment,
        )?)
    }

    /// Returns the settings that a newly chosen player takes over from the menu in which they were
    /// chosen.
    fn handed_on(&self, has_no_settings: bool) -> Vec<Choice> {
        let mut settings = Vec::new();
        // "Who is playing?" is asked in the last pupil's language and style, which are not theirs.
        let keeps_the_menu = has_no_settings && self.knows_who_plays;
        let language = self.choices.language;
        let usual = self
            .context
            .environment
            .locale
            .unwrap_or(Language::english());
        if keeps_the_menu && language != usual && self.has_a_person() {
            settings.push(Choice::Language(language));
        }
        // Someone who got here by ear must not be dropped into a screen of pictures.
        let has_asked = self.flags.screen_reader && self.has_a_person() && !self.knows_who_plays;
        if has_asked || keeps_the_menu && self.choices.style.screen_reader {
            settings.push(Choice::Switch(Switch::ScreenReader, true));
        }
        settings
    }

    pub fn adopt(&mut self, choices: Choices) -> Result<(), Exit> {
        ui::restyle(&mut self.context.ui, choices.style)?;
        language::switch_to(choices.language);
        self.context.reads_aloud = choices.reads_aloud;
        self.choices = choices;
        Ok(())
    }
}
