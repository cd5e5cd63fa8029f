//! The snowman as a character: when he has something to say, and which of his lines he takes.

use std::collections::HashMap;

use crate::language::{Occasion, current_language, fill, thousands};
use crate::modes::Play;
use crate::rules::{Board, COURSE_WORDS, MOST_STARS, Move, Outcome};
use crate::ui::{Note, sentences};
use crate::words::fingerprint;

const MISSES_IN_A_RUN: usize = 3;
/// The snowman remarks on a score that is this low or lower.
const WELL_UNDER_PAR: i32 = -3;

/// What a round has brought beyond its own result.
#[derive(Default)]
pub struct News {
    pub has_found_its_category: bool,
    /// This is the length of the streak, if it is the best yet and is worth announcing.
    pub best_streak: Option<usize>,
}

#[derive(Default)]
pub struct Snowman {
    /// Which line is next for each occasion. He takes them in turn, so that he does not repeat
    /// himself, and draws no random number, which would change a seed's deal.
    next: HashMap<Occasion, usize>,
    /// How often he has spoken on each occasion in this round. He falls silent before he would repeat a line.
    said: HashMap<Occasion, usize>,
    /// He complains of a run of misses, and then lets the next one pass.
    lets_a_run_pass: bool,
}

impl Snowman {
    pub fn before(&mut self, play: &Play) -> Option<Note> {
        self.said.clear();
        match play.opponent.hiding_places()? {
            1 => self.say(Occasion::EvilIsCornered, 1, play),
            words => self.say(Occasion::EvilBegins, words, play),
        }
    }

    /// Returns what the snowman says after a guess that has not ended the round.
    pub fn during(&mut self, play: &Play) -> Option<Note> {
        let board = play.board();
        let is_miss = board.turns.last()?.is_miss();
        let words = play.opponent.hiding_places();
        let occasion = match (words, is_miss) {
            (Some(1), _) => Occasion::EvilIsCornered,
            (Some(_), true) => Occasion::EvilDodges,
            (Some(_), false) => Occasion::EvilGivesWay,
            (None, true) if board.is_computers_turn() => Occasion::GuessedWrong,
            (None, false) if board.is_computers_turn() => Occasion::GuessedRight,
            (None, true) if play.round.has_just_been_rescued() => Occasion::Rescue,
            (None, true) if ends_its_first_run_of_misses(&board) => {
                self.lets_a_run_pass ^= true;
                self.lets_a_run_pass.then_some(Occasion::RunOfMisses)?
            }
            (None, true)
                if board.next_miss_costs_a_star() && board.scorecard?.stars() == MOST_STARS =>
            {
                Occasion::StarAtRisk
            }
            (None, _) => return None,
        };
        self.say(occasion, words.unwrap_or(0), play)
    }

    pub fn after(&mut self, play: &Play, news: &News) -> Option<Note> {
        let board = play.board();
        let is_won = board.outcome == Some(Outcome::Won);
        let gave_up = play.round.moves().last() == Some(&Move::GiveUp);
        let occasion = match is_won {
            true if play.opponent.hiding_places().is_some() => Occasion::EvilIsCaught,
            false if play.opponent.hiding_places().is_some() => Occasion::EvilEscapes,
            true if board.is_computers_turn() => Occasion::FoundTheWord,
            false if board.is_computers_turn() => Occasion::LostTheWord,
            true => for_a_win(play, &board, news)?,
            false if gave_up || board.is_for_a_child() => return None,
            false => Occasion::Melted,
        };
        self.say(occasion, news.best_streak.unwrap_or(0), play)
    }

    fn say(&mut self, occasion: Occasion, count: usize, play: &Play) -> Option<Note> {
        let quips = current_language().quips_for(occasion);
        let said = self.said.entry(occasion).or_default();
        *said += 1;
        if *said > quips.len() {
            return None;
        }
        let first = fingerprint(&play.round.entry().text) as usize;
        let next = self.next.entry(occasion).or_insert(first % 1000);
        *next += 1;
        let quip = quips.get(next.checked_rem(quips.len())?)?;
        Some(sentences::quip(fill(quip, &[("count", &thousands(count))])))
    }
}

/// Picks the rarest thing that is true of a win. Most wins have nothing, so that he does not
/// chatter.
fn for_a_win(play: &Play, board: &Board, news: &News) -> Option<Occasion> {
    let is_flawless = board.misses() == 0 && !play.round.was_helped();
    Some(if board.is_for_a_child() {
        is_flawless.then_some(Occasion::Flawless)?
    } else if board.settings.course_word == Some(COURSE_WORDS) {
        Occasion::CourseFinished
    } else if news.has_found_its_category {
        Occasion::CategoryFound
    } else if board.guesses_left == 1 && board.misses() > 0 {
        Occasion::LastDrip
    } else if news.best_streak.is_some() {
        Occasion::BestStreak
    } else if is_flawless {
        Occasion::Flawless
    } else if play
        .round
        .score()
        .is_some_and(|score| score <= WELL_UNDER_PAR)
    {
        Occasion::WellUnderPar
    } else if play.round.was_named_early() && !play.round.shows_clue() {
        Occasion::NamedEarly
    } else if board
        .scorecard
        .is_some_and(|card| card.misses == card.par && card.helps == 0)
    {
        Occasion::JustMadePar
    } else if board.frozen_back() > 0 {
        Occasion::FrozenBack
    } else {
        return None;
    })
}

/// Says whether the snowman should complain of a run of misses. He never complains to a small
/// child, or while he is giving the clue.
fn ends_its_first_run_of_misses(board: &Board) -> bool {
    let mut runs = board.turns.windows(MISSES_IN_A_RUN);
    let first = runs.position(|run| run.iter().all(|turn| turn.is_miss()));
    first.is_some_and(|start| start + MISSES_IN_A_RUN == board.turns.len())
        && !board.is_for_a_child()
        && !board.is_rescued
}
