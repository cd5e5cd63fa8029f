//! The word of the day: the same for everyone, and one try at it.

use chrono::NaiveDate;
use clap::Arg;

use super::classic::{self, Classic};
use super::mode::{Mode, Place, Request};
use super::picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use crate::failure::Failure;
use crate::language::counted;
use crate::rules::Round;
use crate::store::record::Streak;
use crate::store::{Finished, SavedRound};
use crate::ui::{Exit, Note, Page, Tone, sentences, supports_utf8};
use crate::words::daily;

/// Tags the word of the day, begun on its day.
const ON_ITS_DAY: &str = "daily";
/// Tags the word of an earlier day, which cannot add to the daily streak.
const LATE: &str = "past-daily";

pub const MODE: Mode = Mode {
    names: &[ON_ITS_DAY, LATE],
    title: "Daily word",
    about: "The same for everyone, one try a day",
    place: Some(Place::Home),
    argument: Some(argument),
    start,
    resume: |kept, context| {
        let afterward = Daily(Classic::after(&kept, context)?);
        Ok(GameSetup::new(Some(deal(kept)), afterward))
    },
    ..classic::MODE
};

fn argument() -> Arg {
    // "25-12-26" would otherwise be a day in the year 25.
    let checked = |text: &str| match text.parse::<NaiveDate>() {
        Ok(date) if text.find('-') == Some(4) => Ok(date.to_string()),
        _ => Err("write a real date as year-month-day, like 2026-12-25"),
    };
    let date = Arg::new("date").long("date").value_name("YYYY-MM-DD");
    date.help("Play an earlier day's word")
        .value_parser(checked)
}

fn start(request: &Request, context: &mut Context) -> Result<GameSetup, Exit> {
    let today = daily::today();
    let date = request.argument.as_ref().and_then(|date| date.parse().ok());
    let date = date.unwrap_or(today);
    if date > today {
        let cure = format!("{date} is in the future. Choose today, {today}, or an earlier day.");
        return Err(Failure::WrongCall(cure).into());
    }
    let afterward = Daily(Classic::new(request.category, request.settings, context)?);
    let entry = daily::entry_for(date, request.settings.difficulty);
    let tag = format!("{} {date}", if date == today { ON_ITS_DAY } else { LATE });
    let fresh = SavedRound::new(Round::new(entry, request.settings), &tag);
    let played = take_the_one_try(date, context)?.unwrap_or(fresh);
    Ok(GameSetup::new(Some(deal(played)), afterward))
}

/// Returns the day's round if it was begun and left.
fn take_the_one_try(date: NaiveDate, context: &mut Context) -> Result<Option<SavedRound>, Exit> {
    let is_it = |tag: &str| date_in(tag) == Some(date);
    let in_use = "That day's word is being played in another terminal.";
    let name = format!("daily-{date}");
    let claimed = context.store.claim(&name, |kept| is_it(&kept.tag));
    let begun = claimed.map_err(|_| Exit::DeadEnd(Page::saying(MODE.title, in_use)))?;
    // A game adds its round to the history before it lets go of the claim, so this is sure.
    let played = context
        .store
        .finished()
        .iter()
        .find(|round| is_it(&round.tag));
    let Some(played) = played.cloned() else {
        return Ok(begun);
    };
    context.store.drop_claim();
    Err(already_played(&played, date, context))
}

fn already_played(round: &Finished, date: NaiveDate, context: &mut Context) -> Exit {
    let result = if round.won { "won" } else { "lost" };
    let answer = sentences::the_word_was(daily::word_for(date));
    let news = format!(
        "You have already played this word, and {result}. {answer} There is a new one every midnight."
    );
    let notes = vec![
        Tone::Plain.note(news),
        streak_note(context),
        share(round, date),
    ];
    Exit::DeadEnd(Page::of_notes(MODE.title, notes))
}

fn deal(played: SavedRound) -> CurrentRound {
    let date = date_in(&played.tag).unwrap_or_default();
    let introduction = match played.tag.starts_with(ON_ITS_DAY) {
        true => format!("You get one try at the word for {date}."),
        false => format!("This is the word for {date}. It does not count for your daily streak."),
    };
    CurrentRound {
        is_shared_by_all: true,
        introduction: Some(Tone::Plain.note(introduction)),
        ..CurrentRound::of(played, &format!("{} {date}", MODE.title))
    }
}

/// Adds to the end of the day's round, and then deals ordinary words.
struct Daily(Classic);

impl WordPicker for Daily {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        self.0.deal(context)
    }

    fn finish(&mut self, played: &SavedRound, context: &mut Context) -> Ending {
        let mut ending = self.0.finish(played, context);
        if let Some(date) = date_in(&played.tag) {
            if played.tag.starts_with(ON_ITS_DAY) && context.store.saves() {
                ending.notes.push(streak_note(context));
            }
            let round = Finished::of(&played.round, &played.tag, date);
            ending.notes.push(share(&round, date));
        }
        ending
    }
}

fn date_in(tag: &str) -> Option<NaiveDate> {
    let (name, date) = tag.split_once(' ')?;
    date.parse().ok().filter(|_| MODE.names.contains(&name))
}

pub fn streak(history: &[Finished], today: NaiveDate) -> Streak {
    let on_time = history
        .iter()
        .filter(|round| round.tag.starts_with(ON_ITS_DAY));
    let tries = on_time.filter_map(|round| Some((date_in(&round.tag)?, round.won)));
    Streak::of_days(tries, today)
}

fn streak_note(context: &mut Context) -> Note {
    let days = streak(context.store.finished(), daily::today()).current;
    Tone::Plain.note(format!("Daily streak: {}.", counted(days, "day")))
}

/// Tells how a day's word went, and nothing of the word.
fn share(round: &Finished, date: NaiveDate) -> Note {
    let (misses, lives) = (round.misses(), round.lives);
    let result = match round.won {
        true => "saved",
        false if misses < lives.into() => "gave up",
        false => "melted",
    };
    let helped = if round.helped { ", with help" } else { "" };
    let trail = match supports_utf8() {
        true => round.trail.replace('+', "⛄").replace('-', "💧"),
        false => round.trail.clone(),
    };
    let line = format!("Snowman {date}: {result}, {misses}/{lives} misses{helped} {trail}");
    Tone::Share.note(line.trim_end())
}
