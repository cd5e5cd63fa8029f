//! The word of the day: the same for everyone, and one try at it.

use chrono::{Datelike, NaiveDate, TimeDelta};
use clap::Arg;

use super::classic::Classic;
use super::context::Context;
use super::mode::{MenuPage, Mode, Request};
use super::picker::{Ending, GameSetup, Opening, WordPicker};
use super::play::Play;
use super::share::line_to_send;
use crate::failure::Failure;
use crate::language::{tr, trn, written_date};
use crate::rules::{Difficulty, Round, Settings};
use crate::store::record::Days;
use crate::store::{Finished, ModeKind, SavedMode, SavedRound};
use crate::ui::{Exit, Note, Page, Tone};
use crate::words::Bank;

pub const MODE: Mode = Mode {
    kind: ModeKind::Daily,
    title: || tr!("Daily word"),
    about: || tr!("The same for everyone, one try a day"),
    menu: Some(MenuPage::Home),
    argument: Some(argument),
    start,
    resume: |saved, context| {
        let afterward = Daily(Classic::after(&saved, context)?);
        Ok(GameSetup::new(Some(present(saved)), afterward))
    },
    describe: |_| None,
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

fn start(request: &Request, context: &mut Context) -> Result<Opening, Exit> {
    let today = context.today();
    let date = request.argument.as_ref().and_then(|date| date.parse().ok());
    let date = date.unwrap_or(today);
    if date > today {
        let cure = tr!(
            "{date} is in the future. Choose today, {today}, or an earlier day.",
            date,
            today
        );
        return Err(Failure::WrongCall(cure).into());
    }
    let afterward = Daily(Classic::new(request.category, request.settings, context)?);
    let bank = Bank::for_settings(request.settings);
    let settings = if request.is_from_menu {
        at_normal(request.settings)
    } else {
        request.settings
    };
    let entry = bank.entry_for(bank.word_for(date), settings.difficulty);
    let mode = SavedMode::Daily {
        date,
        is_on_time: date == today,
        bank: bank.language.code().into(),
    };
    let Ok(begun) = context.store.claim_daily(&mode) else {
        let news = tr!("That day's word is being played in another terminal.");
        return Ok(Opening::Page(Page::saying((MODE.title)(), news)));
    };
    // A game saves its result before it lets go of the claim, so no try can be missed here.
    let mut played = context.store.daily_words().into_iter();
    if let Some(round) = played.find(|round| round.mode.day() == mode.day()) {
        context.store.let_go();
        return Ok(Opening::Page(already_played(&round, context)));
    }
    let saved = begun.unwrap_or_else(|| SavedRound::new(Round::new(entry, settings), mode));
    Ok(Opening::game(Some(present(saved)), afterward))
}

/// From the menu it is the same game for everyone, so that friends' lines compare.
fn at_normal(settings: Settings) -> Settings {
    Settings {
        alphabet: settings.alphabet,
        ..Settings::at(Difficulty::Normal)
    }
}

/// For its row in the menu.
pub fn status(bank: &Bank, context: &mut Context) -> String {
    let (played, today) = (context.store.daily_words(), context.today());
    let is_todays = |round: &Finished| round.mode.day() == Some((today, bank.language.code()));
    let status = if played.iter().any(is_todays) {
        tr!("Done for today")
    } else {
        tr!("Today's is waiting")
    };
    match Days::of(&played).streak(today).current {
        0 => status,
        days => trn!(
            "{status}, {count} day in a row",
            "{status}, {count} days in a row",
            days,
            status
        ),
    }
}

fn already_played(round: &Finished, context: &mut Context) -> Page {
    let word = &round.word;
    let news = if round.won {
        tr!(
            "You have already played this word, and won. The word was {word}. There is a new one every midnight.",
            word
        )
    } else {
        tr!(
            "You have already played this word, and lost. The word was {word}. There is a new one every midnight.",
            word
        )
    };
    let mut notes = vec![Tone::Plain.note(news)];
    notes.extend(last_seven_days(context));
    notes.push(share(round, context));
    Page::of_notes((MODE.title)(), notes)
}

fn present(saved: SavedRound) -> Play {
    let date = written_date(saved.mode.day().unwrap_or_default().0);
    let introduction = if saved.mode.adds_to_daily_streak() {
        tr!("You get one try at the word for {date}.", date)
    } else {
        tr!(
            "This is the word for {date}. It does not count for your daily streak.",
            date
        )
    };
    let mut play = Play::new(saved, tr!("Daily word {date}", date));
    play.introduction = Some(Tone::Plain.note(introduction));
    play
}

/// Adds to the end of the day's round, and then deals ordinary words.
struct Daily(Classic);

impl WordPicker for Daily {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        self.0.next_round(context)
    }

    fn finish(&mut self, saved: &SavedRound, context: &mut Context) -> Ending {
        let mut ending = self.0.finish(saved, context);
        if saved.mode.adds_to_daily_streak() && context.store.saves() {
            ending.notes.extend(last_seven_days(context));
        }
        if let Some((date, _)) = saved.mode.day() {
            ending
                .notes
                .push(share(&Finished::of(saved, date), context));
        }
        ending
    }
}

/// A row of weekdays, a row of marks under it, and the streak.
fn last_seven_days(context: &mut Context) -> [Note; 3] {
    let (days, today) = (Days::of(&context.store.daily_words()), context.today());
    // Translators: two letters for each day, from Monday.
    let names = tr!("Mo Tu We Th Fr Sa Su");
    let names: Vec<&str> = names.split(' ').collect();
    let [won, lost, unplayed] = if context.environment.has_utf8 {
        ["⛄", "💧", "· "]
    } else {
        ["+ ", "- ", ". "]
    };
    let (mut weekdays, mut marks, mut wins) = (Vec::new(), Vec::new(), 0);
    for day in (today - TimeDelta::days(6)).iter_days().take(7) {
        weekdays.extend(
            names
                .get(day.weekday().num_days_from_monday() as usize)
                .copied(),
        );
        wins += usize::from(days.was_won(day) == Some(true));
        marks.push(match days.was_won(day) {
            Some(true) => won,
            Some(false) => lost,
            None => unplayed,
        });
    }
    let marks = marks.join(" ");
    let streak = trn!(
        "Daily streak: {count} day.",
        "Daily streak: {count} days.",
        days.streak(today).current
    );
    let in_words = tr!("You won {number} of the last seven days.", number = wins);
    [
        Tone::Aside
            .note(weekdays.join(" "))
            .or_spoken(String::new()),
        Tone::Plain
            .note(&marks)
            .or_spoken(in_words)
            .or_on_screen(format!("{marks}    {streak}")),
        Tone::Plain.note(streak).or_on_screen(String::new()),
    ]
}

/// Tells how a day's word went, and nothing of the word.
fn share(round: &Finished, context: &Context) -> Note {
    let (date, bank) = match round.mode.day().unwrap_or_default() {
        (date, "en") => (date, String::new()),
        (date, bank) => (date, format!(" ({bank})")),
    };
    // A date takes three seconds to say.
    let [written, spoken] = [tr!("Snowman {date}", date), tr!("Snowman")];
    line_to_send(round, &(written + &bank), &(spoken + &bank), context)
}
