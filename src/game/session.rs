//! The `Session`: what lasts for the whole sitting, and is lent to each `Game`.

use super::choices::{Choices, Flags};
use super::game_loop::Game;
use super::recap::Recap;
use crate::failure::Failure;
use crate::language::{self, tr, trn};
use crate::modes::{self, Context, GameSetup, Mode, Request};
use crate::ui::{self, Exit, Item, Menu, Note, Page, Question, Tone};

pub struct Session<'a> {
    pub context: Context,
    pub flags: &'a Flags,
    pub choices: Choices,
    pub recap: Recap,
    /// False until "Who is playing?" has been answered, if it is to be asked.
    pub knows_who_plays: bool,
}

impl Session<'_> {
    /// What the menu asks of a mode.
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

    pub fn play(&mut self, mode: &Mode, request: &Request) -> Exit {
        let setup = (mode.start)(request, &mut self.context);
        self.run_game(setup)
    }

    pub fn resume(&mut self) -> Exit {
        let Some(saved) = self.context.store.take_unfinished() else {
            return self.nothing_to_resume();
        };
        let others = self.context.store.count_unfinished();
        if others > 0 {
            let news = trn!(
                "This is your latest. You have {count} more unfinished round for later.",
                "This is your latest. You have {count} more unfinished rounds for later.",
                others
            );
            self.say(Tone::Plain.note(news));
        }
        let setup = (modes::mode_of(&saved.mode).resume)(saved, &mut self.context);
        self.run_game(setup)
    }

    fn nothing_to_resume(&mut self) -> Exit {
        let news = tr!("There is no unfinished round, or it is open in another terminal.");
        match self.context.store.new_warnings() {
            warnings if warnings.is_empty() => Exit::DeadEnd(Page::saying(tr!("Continue"), news)),
            warnings => Failure::Unusable(warnings.join("\n")).into(),
        }
    }

    pub fn run_game(&mut self, setup: Result<GameSetup, Exit>) -> Exit {
        match setup {
            Ok(setup) => Game::run(setup, &mut self.context, &mut self.recap),
            Err(exit) => exit,
        }
    }

    /// Remembers only what has changed, so that a flag does not outlast its sitting.
    pub fn change_choices(&mut self, change: impl FnOnce(&mut Choices)) -> Result<(), Exit> {
        let mut choices = self.choices;
        change(&mut choices);
        for (new, old) in choices.settings().into_iter().zip(self.choices.settings()) {
            if new != old {
                self.context.store.remember(new.0, new.1);
            }
        }
        self.adopt(choices)
    }

    pub fn say(&mut self, note: Note) {
        self.context.ui.say(note);
    }

    pub fn advise(&mut self, advice: String) {
        self.say(Tone::Advice.note(advice));
    }

    /// Stands above the questions that follow.
    pub fn explain(&mut self, title: impl Into<String>, text: String) {
        self.context.ui.show(Page::saying(title, text));
    }

    /// Shows a page until the player has read it.
    pub fn tell(&mut self, page: Page) -> Result<(), Exit> {
        self.context.ui.tell(page)
    }

    /// An empty answer goes back to the menu.
    pub fn ask(&mut self, question: &str) -> Result<String, Exit> {
        let answer = self.context.ui.ask(&Question::Line(question.into()))?;
        if answer.trim().is_empty() {
            Err(Exit::Menu)
        } else {
            Ok(answer)
        }
    }

    pub fn adopt(&mut self, choices: Choices) -> Result<(), Exit> {
        ui::restyle(&mut self.context.ui, choices.style)?;
        language::speak(choices.language);
        self.choices = choices;
        Ok(())
    }

    /// The arrow starts on No.
    pub fn confirm(&mut self, question: String, outcome: String) -> Result<bool, Exit> {
        let options = vec![
            (Item::new(tr!("No"), ""), false),
            (Item::new(tr!("Yes"), ""), true),
        ];
        Ok(self.choose(Some(Page::saying(question, outcome)), options, 0)? == Some(true))
    }

    /// A menu of values, which opens at the current one.
    pub fn change<T: PartialEq>(
        &mut self,
        title: &str,
        options: Vec<(Item, T)>,
        current: T,
    ) -> Result<Option<T>, Exit> {
        let selected = options.iter().position(|(_, value)| *value == current);
        self.choose(Some(Page::titled(title)), options, selected.unwrap_or(0))
    }

    /// Offers each item, and returns the value beside the chosen one, or `None` to go back.
    pub fn choose<T>(
        &mut self,
        page: Option<Page>,
        options: Vec<(Item, T)>,
        selected: usize,
    ) -> Result<Option<T>, Exit> {
        self.context.show_warnings();
        let (mut items, values): (Vec<Item>, Vec<T>) = options.into_iter().unzip();
        items.extend(page.is_some().then(|| Item::new(tr!("Back"), "")));
        let place = self.context.ui.choose(&Menu {
            page,
            items,
            selected,
        })?;
        Ok(place.and_then(|place| values.into_iter().nth(place)))
    }
}
