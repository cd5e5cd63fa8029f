//! A line to paste to a friend, which tells how a round or a day went and gives no word away.

use super::context::Context;
use crate::language::{labeled, tr, trn};
use crate::rules::Difficulty;
use crate::store::{Course, Finished, Standing};
use crate::ui::sentences::{against_par, signed};
use crate::ui::{Note, Tone, sentences, week};

pub fn line_to_send(round: &Finished, title: &str, spoken_title: &str, context: &Context) -> Note {
    let number = round.misses();
    let total = round.lives;
    let trail = if context.environment.has_symbols {
        round.trail.replace('+', "⛄").replace('-', "💧")
    } else {
        round.trail.clone()
    };
    let mut written = format!("{} {trail}", result(round, format!("{number}/{total}")));
    let mut spoken = result(round, tr!("{number} of {total}", number, total));
    if let Some(stars @ 1..) = round.stars {
        written = format!(
            "{written} {}",
            sentences::stars(stars, context.environment.has_symbols).concat()
        );
        spoken = format!(
            "{spoken}, {}",
            trn!("one star", "{count} stars", stars.into())
        );
    }
    to_send(
        labeled(title, written.trim_end()),
        labeled(spoken_title, &spoken),
    )
}

/// The line for a day, as far as it has been played.
pub fn line_for_the_day(course: &Course, context: &Context) -> Note {
    let language = match course.bank.as_str() {
        "en" => String::new(),
        code => format!(" ({code})"),
    };
    let title = tr!("Snowman {date}", date = course.date) + &language;
    // The spoken line leaves out the date, which takes three seconds to say.
    let spoken_title = tr!("Snowman") + &language;
    let result = |score: String| match course.standing() {
        Standing::Finished => score,
        Standing::Open(_) => tr!(
            "{score} after {number} of 5",
            score,
            number = course.words.len()
        ),
        _ => week::in_words(course),
    };
    if let Standing::OneWord { .. } = course.standing() {
        return line_to_send(&course.words[0], &title, &spoken_title, context);
    }
    let written = format!(
        "{}  {}",
        result(signed(course.score())),
        marks(course, context.environment.has_symbols)
    );
    to_send(
        labeled(&title, &written),
        labeled(&spoken_title, &result(against_par(course.score()))),
    )
}

/// A mark for each word: under par, even with it, over it, or melted.
fn marks(course: &Course, has_symbols: bool) -> String {
    if !has_symbols {
        let scores = course
            .words
            .iter()
            .map(|word| word.score.map_or("x".into(), signed));
        return format!("[{}]", Vec::from_iter(scores).join(" "));
    }
    let mark = |word: &Finished| match word.score {
        Some(..0) => '🟢',
        Some(0) => '⚪',
        Some(_) => '🟡',
        None => '💧',
    };
    course.words.iter().map(mark).collect()
}

fn to_send(written: String, spoken: String) -> Note {
    let with_its_label = |line: String| tr!("To send: {line}", line);
    Tone::Share
        .note(with_its_label(written))
        .or_spoken(with_its_label(spoken))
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
