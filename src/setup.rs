//! Turns what the player asked for, by flag or by menu, into a chooser for the `Game`.

use chrono::NaiveDate;

use crate::cli::{Flags, Start};
use crate::failure::Failure;
use crate::lists;
use crate::modes::{Challenger, Chooser, Classic, Evil, Friend, Nobody, Practice, Reverse};
use crate::rules::{Mode, Round, Score, Settings};
use crate::store::{Store, record};
use crate::ui::{Note, Tone, sentences, speaks_utf8};
use crate::words::deck::Deck;
use crate::words::{Dice, bank, code, daily, narrow};

pub struct Setup {
    pub flags: Flags,
    pub store: Store,
    pub dice: Dice,
    pub today: fn() -> NaiveDate,
}

pub struct Plan {
    /// A round to play before the chooser deals any.
    pub first: Option<Round>,
    pub chooser: Box<dyn Chooser>,
    /// To be shown with the first board.
    pub notes: Vec<Note>,
}

impl Plan {
    fn of(chooser: impl Chooser + 'static) -> Self {
        Self {
            first: None,
            chooser: Box::new(chooser),
            notes: Vec::new(),
        }
    }

    fn to_say(message: &str) -> Self {
        Self::of(Nobody(vec![Tone::Plain.note(message)]))
    }
}

impl Setup {
    pub fn plan(&mut self, start: Start) -> Result<Plan, Failure> {
        let settings = self.flags.settings();
        match start {
            Start::Rounds => self.rounds(settings),
            Start::Daily(date) => self.daily(date, settings),
            Start::Friend => Ok(Plan::of(Friend::new(settings, Score::default()))),
            Start::Challenge(None) => Ok(Plan::of(Challenger::default())),
            Start::Challenge(Some(code)) => {
                let entry =
                    code::decode(&code).map_err(|why| Failure::Unusable(why.to_string()))?;
                self.starting_with(Round::new(entry, Mode::Challenge, settings))
            }
            Start::Evil => Ok(Plan::of(Evil::new(settings, self.dice.clone()))),
            Start::Reverse => Ok(Plan::of(Reverse::new(settings))),
            Start::Resume => self.resume(),
        }
    }

    fn rounds(&mut self, settings: Settings) -> Result<Plan, Failure> {
        let Some(path) = &self.flags.words else {
            return self.classic(settings);
        };
        let list = lists::load(path, self.flags.column.as_deref())?;
        let warnings = list
            .warnings
            .into_iter()
            .map(|warning| Tone::Warning.note(warning));
        let notes = [Tone::Plain.note(list.summary)]
            .into_iter()
            .chain(warnings)
            .collect();
        // A teacher wants every word practiced, so here difficulty does not thin them out.
        let entries = narrow::in_category(list.entries, self.flags.category.as_deref())?;
        let practice = Practice::new(entries, &self.store.dealt(), self.dice.clone(), settings);
        Ok(Plan {
            notes,
            ..Plan::of(practice)
        })
    }

    fn classic(&mut self, settings: Settings) -> Result<Plan, Failure> {
        let cards = bank::cards(self.flags.category.as_deref(), settings.difficulty)?;
        let deck = Deck::new(cards, &self.store.dealt(), self.dice.clone());
        Ok(Plan::of(Classic { deck, settings }))
    }

    fn starting_with(&mut self, round: Round) -> Result<Plan, Failure> {
        let afterward = match round.mode() {
            Mode::Evil => Plan::of(Evil::new(round.settings(), self.dice.clone())),
            Mode::Friend(score) => Plan::of(Friend::new(round.settings(), score)),
            _ => self.classic(round.settings())?,
        };
        Ok(Plan {
            first: Some(round),
            ..afterward
        })
    }

    fn resume(&mut self) -> Result<Plan, Failure> {
        if let Some(round) = self.store.resume() {
            let notes = Vec::from_iter(sentences::others_waiting(
                self.store.count_unfinished().saturating_sub(1),
            ));
            return Ok(Plan {
                notes,
                ..self.starting_with(round)?
            });
        }
        match self.store.new_warnings() {
            warnings if warnings.is_empty() => Ok(Plan::to_say(sentences::NOTHING_TO_RESUME)),
            warnings => Err(Failure::Unusable(warnings.join("\n"))),
        }
    }

    fn daily(&mut self, date: Option<NaiveDate>, settings: Settings) -> Result<Plan, Failure> {
        let today = (self.today)();
        let date = date.unwrap_or(today);
        if date > today {
            return Err(Failure::WrongCall(format!(
                "{date} is in the future. Choose today, {today}, or an earlier day."
            )));
        }
        let entry = daily::entry_for(date);
        let history = self.store.finished();
        if let Some(played) = history
            .iter()
            .find(|round| round.mode.daily_date() == Some(date))
        {
            let streak = sentences::daily_streak(record::daily_streak(history, today).current);
            let notes = [sentences::already_played(played, &entry.text), streak];
            return Ok(Plan::of(Nobody(
                notes
                    .into_iter()
                    .chain(sentences::share(played, speaks_utf8()))
                    .collect(),
            )));
        }
        let mode = if date == today {
            Mode::Daily(date)
        } else {
            Mode::PastDaily(date)
        };
        match self.store.resume_daily(date) {
            Ok(unfinished) => {
                self.starting_with(unfinished.unwrap_or_else(|| Round::new(entry, mode, settings)))
            }
            Err(_) => Ok(Plan::to_say(sentences::DAILY_IN_USE)),
        }
    }
}
