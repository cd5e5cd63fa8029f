//! A word for someone who is somewhere else, sent as a code.

use clap::Arg;

use super::chooser::{Deal, Kit, Plan};
use super::classic::{self, Classic};
use super::friend;
use super::mode::{Mode, Place, Request};
use crate::failure::Failure;
use crate::rules::{Entry, Round, Settings};
use crate::ui::{Exit, Page, Question, Tone, Ui};
use crate::words::code;

pub const MODE: Mode = Mode {
    names: &["challenge"],
    title: "Challenge",
    about: "Send a word as a code, or play a friend's code",
    place: Some(Place::MoreGames),
    argument: Some(|| {
        Arg::new("CODE")
            .num_args(1..)
            .help("A code that a friend sent")
    }),
    start,
    resume: |kept, kit| {
        let afterward = Classic::of(
            None,
            Settings {
                shows_clue: false,
                ..kept.round.settings()
            },
            kit,
        )?;
        Ok(Plan::new(Some(deal(kept.round)), afterward))
    },
    ..classic::MODE
};

fn start(request: &Request, kit: &mut Kit) -> Result<Plan, Exit> {
    let sent = match &request.argument {
        Some(code) => Some(code::decode(code).map_err(|why| Failure::Unusable(why.to_string()))?),
        None if request.is_from_menu => ask_for_code(kit.ui.as_mut())?,
        None => None,
    };
    let Some(entry) = sent else {
        return Err(Exit::DeadEnd(make_code(kit.ui.as_mut())?));
    };
    let round = Round::new(
        entry,
        Settings {
            shows_clue: true,
            ..request.settings
        },
    );
    Ok(Plan::new(Some(deal(round)), Classic::new(request, kit)?))
}

fn deal(round: Round) -> Deal {
    Deal::new(round, MODE.names[0], MODE.title)
}

fn ask_for_code(ui: &mut dyn Ui) -> Result<Option<Entry>, Exit> {
    ui.show(Page::saying(
        MODE.title,
        "Paste a code that a friend sent, or just press Enter to make one.",
    ));
    loop {
        let pasted = ui.ask(&Question::Line("Code".into()))?;
        match code::decode(&pasted) {
            _ if pasted.trim().is_empty() => return Ok(None),
            Ok(entry) => return Ok(Some(entry)),
            Err(why) => ui.say(Tone::Advice.note(format!("Sorry, {why}"))),
        }
    }
}

fn make_code(ui: &mut dyn Ui) -> Result<Page, Exit> {
    ui.show(Page::saying(
        MODE.title,
        "Think of a word or phrase, and I will turn it into a code to send.",
    ));
    let code = code::encode(&friend::ask_for_entry(ui)?);
    let notes = vec![
        Tone::Plain.note("Send this line to a friend:"),
        Tone::Share.note(format!("snowman challenge {code}")),
    ];
    Ok(Page::of_notes(MODE.title, notes))
}
