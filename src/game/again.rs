//! The question "Play again?".

use crate::language::Command;
use crate::modes::{Context, Ending};
use crate::rules::Fit;
use crate::rules::text::clean;
use crate::ui::{Exit, Meaning, Next, Question, interpret, sentences};

pub enum Again {
    Yes,
    Leave(Next),
    Command(Command),
    Unclear,
}

pub fn ask(ending: &Ending, can_undo: bool, context: &mut Context) -> Result<Again, Exit> {
    let question = Question::PlayAgain {
        next: ending.next.clone(),
        can_undo,
    };
    let answer = clean(&context.ui.ask(&question)?);
    Ok(if sentences::is_yes(&answer) {
        Again::Yes
    } else if sentences::is_no(&answer) {
        Again::Leave(Next::Quit)
    } else if sentences::is_menu(&answer) {
        Again::Leave(Next::Menu)
    } else if let Meaning::Command(command) = interpret(&answer, || Fit::Impossible) {
        Again::Command(command)
    } else {
        Again::Unclear
    })
}
