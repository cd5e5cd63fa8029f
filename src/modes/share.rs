//! A line to paste to a friend, which tells how a round went and nothing of its word.

use super::context::Context;
use crate::language::{labeled, tr, trn};
use crate::rules::Difficulty;
use crate::store::Finished;
use crate::ui::{Note, Tone, sentences};

pub fn line_to_send(round: &Finished, title: &str, spoken_title: &str, context: &Context) -> Note {
    let number = round.misses();
    let total = round.lives;
    let trail = if context.environment.has_utf8 {
        round.trail.replace('+', "⛄").replace('-', "💧")
    } else {
        round.trail.clone()
    };
    let mut written = format!("{} {trail}", result(round, format!("{number}/{total}")));
    let mut spoken = result(round, tr!("{number} of {total}", number, total));
    if let Some(stars @ 1..) = round.stars {
        written = format!(
            "{written} {}",
            sentences::stars(stars, context.environment.has_utf8).concat()
        );
        spoken = format!(
            "{spoken}, {}",
            trn!("one star", "{count} stars", stars.into())
        );
    }
    Tone::Share
        .note(labeled(title, written.trim_end()))
        .or_spoken(labeled(spoken_title, &spoken))
}

fn result(round: &Finished, misses: String) -> String {
    let mut result = if round.won {
        // Translators: this and the next two say what became of the snowman.
        tr!("saved, {misses} misses", misses)
    } else if round.misses() < round.lives.into() {
        tr!("gave up, {misses} misses", misses)
    } else {
        tr!("melted, {misses} misses", misses)
    };
    if round.difficulty != Difficulty::Normal {
        result = tr!("{result}, at {level}", result, level = round.difficulty);
    }
    if round.shows_clue {
        result = tr!("{result}, with the clue showing", result);
    }
    if round.helped {
        result = tr!("{result}, with help", result);
    }
    result
}
