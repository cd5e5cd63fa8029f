//! Deals a day's five words in turn, and then ordinary words.

use super::classic::Classic;
use super::context::Context;
use super::picker::{Ending, WordPicker};
use super::play::Play;
use super::share::line_for_the_day;
use crate::language::{tr, trn, written_date};
use crate::rules::{COURSE_WORDS, Difficulty, Round, Settings};
use crate::store::record::Days;
use crate::store::{Course, Finished, SavedMode, SavedRound, Standing};
use crate::ui::card::{self, Card};
use crate::ui::sentences::{against_par, signed};
use crate::ui::week::Calendar;
use crate::ui::{Exit, Note, Page, Tone};
use crate::words::Bank;

pub struct CoursePicker {
    pub course: Course,
    /// The day's first word was asked for with these settings. Only the usual settings begin a
    /// course.
    pub settings: Settings,
    pub afterward: Classic,
}

/// Returns the usual rules, but with the alphabet of these settings.
pub fn at_normal(settings: Settings) -> Settings {
    Settings {
        alphabet: settings.alphabet,
        ..Settings::at(Difficulty::Normal)
    }
}

impl CoursePicker {
    /// Takes the day's next word for this terminal. `None` if the day is over. The error says that
    /// another terminal has it.
    pub fn claim_next_word(&mut self, context: &mut Context) -> Result<Option<Play>, String> {
        let Some(next) = self.next_word(context) else {
            return Ok(None);
        };
        let Ok(begun) = context.store.claim_daily(&next.mode) else {
            return Err(tr!("That day's word is being played in another terminal."));
        };
        // A game saves its result before it lets go of its claim, so no try can be missed here.
        let stored = context.store.course(self.course.date, &self.course.bank);
        if stored.words.len() > self.course.words.len() {
            context.store.let_go();
            self.course = stored;
            return self.claim_next_word(context);
        }
        Ok(Some(self.present(begun.unwrap_or(next))))
    }

    fn next_word(&self, context: &Context) -> Option<SavedRound> {
        let Standing::Open(number) = self.course.standing() else {
            return None;
        };
        let (bank, date) = (Bank::for_settings(self.settings), self.course.date);
        let words = bank.course_for(date);
        let has_usual_rules = number > 1 || self.settings == at_normal(self.settings);
        let settings = if has_usual_rules && words.len() == usize::from(COURSE_WORDS) {
            Settings::for_course(number, self.course.guesses(), self.settings.alphabet)
        } else {
            self.settings
        };
        let entry = bank.entry_for(words.get(usize::from(number) - 1)?, settings.difficulty);
        let mode = SavedMode::Daily {
            date,
            is_on_time: date == context.today(),
            bank: self.course.bank.clone(),
            course_word: settings.course_word,
        };
        Some(SavedRound::new(Round::new(entry, settings), mode))
    }

    pub fn present(&self, saved: SavedRound) -> Play {
        let date = written_date(self.course.date);
        let mut play = Play::new(saved, tr!("Daily word {date}", date));
        play.introduction = introduction(&play.mode, &date).map(|text| Tone::Plain.note(text));
        if play.mode.course_word().is_some() {
            play.heading.title = if matches!(
                play.mode,
                SavedMode::Daily {
                    is_on_time: true,
                    ..
                }
            ) {
                tr!("Daily course")
            } else {
                date
            };
            play.heading.course_score = Some(self.course.score());
        }
        play
    }

    pub fn card(&self, context: &mut Context) -> Page {
        let (played, today) = (context.store.daily_words(), context.today());
        let calendar = calendar_of(&played, &self.course.bank, context);

        let card = Card {
            course: &self.course,
            calendar: &calendar,
            streak: Days::of(&played).streak(today).current,
        };
        let mut page = card.page();
        page.notes.extend(self.word_about_tomorrow(context));
        page.notes.push(line_for_the_day(&self.course, context));
        page
    }

    /// Once today is over, the player is told the category of tomorrow's first word.
    fn word_about_tomorrow(&self, context: &Context) -> Option<Note> {
        if self.course.date != context.today() || self.what_is_next().is_some() {
            return None;
        }
        let bank = Bank::for_settings(self.settings);
        let number = bank.number_of(bank.word_for(self.course.date.succ_opt()?))?;
        let category = bank.category_of(number).name;
        Some(Tone::Advice.note(tr!(
            "Tomorrow a fresh snowman starts with {category}.",
            category
        )))
    }

    /// Builds the card that a player sees on coming back to a course that is still open.
    pub fn left_off(&self, context: &mut Context) -> Ending {
        Ending {
            card: Some(self.card(context)),
            next: self.what_is_next(),
            ..Ending::default()
        }
    }

    fn what_is_next(&self) -> Option<String> {
        match self.course.standing() {
            Standing::Open(COURSE_WORDS) => Some(tr!(
                "The day's course goes on with its last word: a phrase, with its clue."
            )),
            Standing::Open(number) => Some(tr!(
                "The day's course goes on with word {number} of 5.",
                number
            )),
            _ => None,
        }
    }

    /// Words the lines that follow a word's own result.
    fn news_of(&self, saved: &SavedRound, context: &mut Context) -> Vec<Note> {
        let mut notes = Vec::new();
        if saved.round.score().is_some() {
            let total = self.course.score();
            let line = |score: String| tr!("Score: {score}", score);
            let note = Tone::Plain
                .note(line(signed(total)))
                .or_spoken(line(against_par(total)));
            notes.push(note.or_on_screen(String::new()));
        }
        let mut news = Vec::new();
        if let frozen @ 1.. = saved.round.board().frozen_back() {
            news.push(trn!(
                "One guess freezes back on, so he has {guesses}.",
                "{count} guesses freeze back on, so he has {guesses}.",
                frozen.into(),
                guesses = self.course.guesses()
            ));
        }
        let has_a_card = self.what_is_next().is_none();
        if saved.mode.adds_to_daily_streak() && context.store.saves() && !has_a_card {
            let days = Days::of(&context.store.daily_words());
            news.push(card::streak(days.streak(context.today()).current));
        }
        notes.push(Tone::Advice.note(news.join(" ")));
        notes
    }
}

impl WordPicker for CoursePicker {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        match self.claim_next_word(context) {
            Ok(Some(play)) => return Ok(play),
            Ok(None) => {}
            Err(news) => context.ui.advise(news),
        }
        self.afterward.next_round(context)
    }

    fn finish(&mut self, saved: &SavedRound, context: &mut Context) -> Ending {
        let mut ending = self.afterward.finish(saved, context);
        if saved.mode.day().is_none() {
            return ending;
        }
        self.course.add(Finished::of(saved, context.today()));
        ending.notes = self.news_of(saved, context);
        match self.what_is_next() {
            Some(next) => {
                ending.next = Some(next);
                ending.farewell = vec![line_for_the_day(&self.course, context)];
            }
            None => ending.card = Some(self.card(context)),
        }
        ending
    }
}

fn introduction(mode: &SavedMode, date: &str) -> Option<String> {
    let rules = tr!("Five words, one snowman, one try. Each star freezes a guess back on.");
    let is_late = tr!(
        "You are playing {date}. It does not count for your daily streak.",
        date
    );
    match (mode.course_word(), mode.adds_to_daily_streak()) {
        (None, true) => Some(tr!("You get one try at the word for {date}.", date)),
        (None, false) => Some(is_late),
        (Some(1), true) => Some(rules),
        (Some(1), false) => Some(format!("{is_late} {rules}")),
        (Some(_), _) => None,
    }
}

/// The days that the player has played in one language, since they last started their record afresh.
pub fn calendar_of(daily_words: &[Finished], bank: &str, context: &Context) -> Calendar {
    let mut courses = Course::all_in(daily_words);
    courses
        .retain(|course| course.bank == bank && course.words.iter().all(|word| word.is_in_record));
    Calendar {
        courses,
        today: context.today(),
        has_symbols: context.environment.has_symbols,
    }
}
