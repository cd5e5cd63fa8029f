//! The word of the day: the same for everyone, and one try at it. course.rs goes on from it.

use chrono::NaiveDate;
use clap::Arg;

use super::classic::Classic;
use super::context::Context;
use super::course::{self, CoursePicker};
use super::mode::{MenuPage, Mode, Request};
use super::picker::{GameSetup, Opening};
use crate::failure::Failure;
use crate::language::{labeled, tr, trn};
use crate::store::record::Days;
use crate::store::{ModeKind, SavedRound, Standing};
use crate::ui::week;
use crate::ui::{Exit, Page, Tone};
use crate::words::Bank;

pub const MODE: Mode = Mode {
    kind: ModeKind::Daily,
    title: || tr!("Daily word"),
    about: || tr!("Five words, the same for everyone, one try a day"),
    menu: Some(MenuPage::Home),
    argument: Some(argument),
    start,
    resume,
    describe: |_| None,
};

fn argument() -> Arg {
    // A date needs a year of four digits. Otherwise "25-12-26" would be a day in the year 25.
    let checked = |text: &str| match text.parse::<NaiveDate>() {
        Ok(date) if text.find('-') == Some(4) => Ok(date.to_string()),
        _ => Err("write a real date as year-month-day, like 2026-12-25"),
    };
    let date = Arg::new("date").long("date").value_name("YYYY-MM-DD");
    date.help("Play an earlier day's word")
        .value_parser(checked)
}

fn start(request: &Request, context: &mut Context) -> Result<Opening, Exit> {
    let date = date_in(request, context.today())?;
    let course = context
        .store
        .course(date, request.settings.alphabet.language);
    let afterward = Classic::new(request.category, request.settings, context)?;
    // From the menu, the daily word has the same rules for everyone, so that friends can compare
    // their results.
    let settings = if request.is_from_menu {
        course::at_normal(request.settings)
    } else {
        request.settings
    };
    let mut picker = CoursePicker {
        course,
        settings,
        afterward,
    };
    if picker.course.words.is_empty() {
        match picker.claim_next_word(context) {
            Ok(Some(first)) => return Ok(Opening::game(Some(first), picker)),
            // Another terminal has only just played this word.
            Ok(None) => {}
            Err(news) => return Ok(Opening::Page(Page::saying((MODE.title)(), news))),
        }
    }
    if let Standing::Open(_) = picker.course.standing() {
        let left_off = Some(picker.left_off(context));
        return Ok(Opening::Game(Box::new(GameSetup {
            left_off,
            ..GameSetup::new(None, picker)
        })));
    }
    let mut card = picker.card(context);
    let news = tr!("You have already played this day. There are new words every midnight.");
    card.notes.insert(0, Tone::Plain.note(news));
    Ok(Opening::Page(card))
}

fn date_in(request: &Request, today: NaiveDate) -> Result<NaiveDate, Failure> {
    let date = request.argument.as_ref().and_then(|date| date.parse().ok());
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Failure::WrongCall(tr!(
            "{date} is in the future. Choose today, {today}, or an earlier day.",
            date,
            today
        )));
    }
    Ok(date)
}

fn resume(saved: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let (date, bank) = saved.mode.day().unwrap_or_default();
    let mut settings = saved.round.settings();
    // The guesses and the clue of a course's word are not those of the rounds that follow it.
    if settings.course_word.is_some() {
        settings = course::at_normal(settings);
    }
    let picker = CoursePicker {
        course: context.store.course(date, bank),
        settings,
        afterward: Classic::new(None, settings, context)?,
    };
    Ok(GameSetup::new(Some(picker.present(saved)), picker))
}

/// Says how today's course stands, for its row in the menu.
pub fn status(bank: &Bank, context: &mut Context) -> String {
    let today = context.today();
    let course = context.store.course(today, bank.language.code());
    let status = match course.standing() {
        Standing::Open(1) => tr!("Today's is waiting"),
        Standing::Open(number) => tr!("Word {number} of 5 is waiting", number),
        Standing::Finished => labeled(&tr!("Done for today"), &week::in_words(&course)),
        Standing::Melted(_) | Standing::OneWord { .. } => tr!("Done for today"),
    };
    match Days::of(&context.store.daily_words()).streak(today).current {
        0 => status,
        days => trn!(
            "{status}, {count} day in a row",
            "{status}, {count} days in a row",
            days,
            status
        ),
    }
}
