//! What each command does, during a round and after it.

use super::aloud::{self, Event};
use super::hints;
use crate::language::{Command, tr};
use crate::modes::{Context, Play};
use crate::rules::Move;
use crate::ui::Tone;
use crate::ui::{Exit, replies, sentences};

pub fn obey(command: Command, play: &mut Play, context: &mut Context) -> Result<(), Exit> {
    let ui = &mut context.ui;
    match command {
        Command::Menu => return Err(Exit::Menu),
        Command::Quit => return Err(Exit::Quit),
        Command::Undo => ui.advise(undo(play)),
        Command::Help => help(play, context),
        // The other commands are for the guesser, so they mean nothing while the computer guesses.
        _ if play.board().is_computers_turn() => help(play, context),
        Command::Review if play.is_over() => ui.show(hints::review(play)),
        Command::Review => ui.advise(tr!(
            "Finish the round first, and then type /review to look back at it."
        )),
        _ if play.is_over() => remind_how_to_go_on(play, context),
        Command::Clue => give_the_clue(play, context),
        Command::Hint => give_a_hint(play, context),
        Command::GiveUp => {
            play.round.play(Move::GiveUp);
            aloud::tell(Event::GaveUp, &play.board(), context);
        }
    }
    Ok(())
}

/// Replies, once a round is over, to anything that does not answer "Play again?".
pub fn remind_how_to_go_on(play: &Play, context: &mut Context) {
    let advice = Tone::Advice.note(sentences::yes_no_or_menu());
    context.ui.say(advice.or_for_a_child(String::new()));
    aloud::tell(Event::IdleKey, &play.board(), context);
}

/// Takes back an answer to the computer, and returns what to say about it.
fn undo(play: &mut Play) -> String {
    if !play.board().is_computers_turn() {
        tr!("You cannot take a guess back.")
    } else if play.round.undo() {
        tr!("Your last answer is taken back.")
    } else {
        tr!("There is no answer to take back yet.")
    }
}

fn help(play: &Play, context: &mut Context) {
    let board = play.board();
    context.ui.say_all(replies::help(&board));
    aloud::tell(Event::Help, &board, context);
}

fn give_the_clue(play: &mut Play, context: &mut Context) {
    play.round.play(Move::Clue);
    let board = play.board();
    context.ui.say(sentences::clue_of(&board));
    aloud::tell(Event::Clue, &board, context);
}

fn give_a_hint(play: &mut Play, context: &mut Context) {
    let key = hints::letter_for(play);
    play.round.play(Move::Hint(key));
    context.ui.say(hints::hint(key, play));
    aloud::tell(Event::Hint(key), &play.board(), context);
}
