//! A word for someone who is somewhere else, sent as a code.

use clap::Arg;

use super::classic::Classic;
use super::context::Context;
use super::friend;
use super::mode::{MenuPage, Mode, Request};
use super::picker::{GameSetup, Opening};
use super::play::Play;
use crate::failure::Failure;
use crate::language::tr;
use crate::rules::{Entry, Round};
use crate::store::{ModeKind, SavedMode, SavedRound};
use crate::ui::{Exit, Page, Question, Tone, Ui, sentences, spelled};
use crate::words::code;

pub const MODE: Mode = Mode {
    kind: ModeKind::Challenge,
    title: || tr!("Challenge"),
    about: || tr!("Send a word as a code, or play a friend's code"),
    menu: Some(MenuPage::MoreGames),
    argument: Some(argument),
    start,
    resume: |saved, context| {
        let afterward = Classic::new(None, saved.round.settings().with_clue(false), context)?;
        Ok(GameSetup::new(Some(present(saved)), afterward))
    },
    describe: |_| None,
};

fn argument() -> Arg {
    let code = Arg::new("CODE").num_args(1..);
    code.help("A code that a friend sent")
}

fn start(request: &Request, context: &mut Context) -> Result<Opening, Exit> {
    let sent = match &request.argument {
        Some(code) => Some(code::decode(code).map_err(|why| Failure::Unusable(why.to_string()))?),
        None if request.is_from_menu => ask_for_code(context.ui.as_mut())?,
        None => None,
    };
    let Some(entry) = sent else {
        return Ok(Opening::Page(make_code(context.ui.as_mut())?));
    };
    let round = Round::new(entry, request.settings.with_clue(true));
    let afterward = Classic::new(request.category, request.settings, context)?;
    Ok(Opening::game(
        Some(present(SavedRound::new(round, SavedMode::Challenge))),
        afterward,
    ))
}

fn present(saved: SavedRound) -> Play {
    Play::new(saved, (MODE.title)())
}

fn ask_for_code(ui: &mut dyn Ui) -> Result<Option<Entry>, Exit> {
    let request = tr!("Paste a code that a friend sent, or just press Enter to make one.");
    ui.show(Page::saying((MODE.title)(), request));
    loop {
        let pasted = ui.ask(&Question::Line(tr!("Code")))?;
        match code::decode(&pasted) {
            _ if pasted.trim().is_empty() => return Ok(None),
            Ok(entry) => return Ok(Some(entry)),
            Err(why) => ui.say(sentences::sorry(why)),
        }
    }
}

fn make_code(ui: &mut dyn Ui) -> Result<Page, Exit> {
    let request = tr!("Think of a word or phrase, and I will turn it into a code to send.");
    ui.show(Page::saying((MODE.title)(), request));
    let code = code::encode(&friend::ask_for_entry(ui)?);
    let letters: Vec<char> = code.chars().collect();
    let groups: Vec<String> = letters
        .chunks(4)
        .map(|group| spelled(&String::from_iter(group)))
        .collect();
    let notes = vec![
        Tone::Plain.only_spoken(tr!("The code is {letters}.", letters = groups.join(". "))),
        Tone::Plain.note(tr!("Send this line to a friend:")),
        Tone::Share.note(format!("snowman challenge {code}")),
    ];
    Ok(Page::of_notes((MODE.title)(), notes))
}
