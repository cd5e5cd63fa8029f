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
}

/// Asks until the answer means something.
pub fn ask(ending: &Ending, can_undo: bool, context: &mut Context) -> Result<Again, Exit> {
    let question = Question::PlayAgain {
        next: ending.next.clone(),
        can_undo,
    };
    loop {
        let answer = clean(&context.ui.ask(&question)?);
        if sentences::is_yes(&answer) {
            return Ok(Again::Yes);
        } else if sentences::is_no(&answer) {
            return Ok(Again::Leave(Next::Quit));
        } else if sentences::is_menu(&answer) {
            return Ok(Again::Leave(Next::Menu));
        } else if let Meaning::Command(command) = interpret(&answer, || Fit::Impossible) {
            return Ok(Again::Command(command));
        }
        context.ui.advise(sentences::yes_no_or_menu());
    }
}
