//! The row above a round: what is being played, and how it stands against par.

use super::color;
use super::round::Screen;
use super::theme;
use super::wrap::{padded, shortened, width_of};
use crate::language::tr;
use crate::rules::Board;
use crate::ui::{Heading, sentences};

impl Screen {
    /// The mode's name is the first thing that a narrow window can do without.
    pub fn title(self, board: &Board, heading: &Heading) -> String {
        let score = total(board, heading) + &self.par_and_stars(board);
        let room = self.width.saturating_sub(width_of(&score));
        let category = self.theme.pick(&heading.category, &board.category);
        // A course is always at normal, and needs the room.
        let (progress, level) = match board.settings.course_word {
            Some(number) => (sentences::place_in_the_course(number), String::new()),
            None => (
                heading.progress.clone(),
                board.settings.difficulty.to_string(),
            ),
        };
        let joined = |title: &str| {
            let mut parts = vec![&heading.player, title, category, &progress, &level];
            parts.retain(|part| !part.is_empty());
            parts.join(self.theme.pick(" · ", " - "))
        };
        let mut title = joined(&heading.title);
        if width_of(&title) > room && !category.is_empty() {
            title = joined("");
        }
        title = shortened(&title, room);
        color::BOLD.on(&padded(&title, if score.is_empty() { 0 } else { room })) + &score
    }

    /// Par, and the stars that are still lit.
    fn par_and_stars(self, board: &Board) -> String {
        let Some((card, stars)) = board.scorecard.zip(board.stars()) else {
            return String::new();
        };
        let stars = if board.has_just_lost_a_star && board.outcome.is_none() {
            self.theme.stars_with_one_going_out(stars)
        } else {
            theme::stars(stars, self.theme.has_symbols)
        };
        format!("  {}  {stars}", tr!("Par {par}", par = card.par))
    }
}

/// The score of the course so far. This word counts once it is won.
fn total(board: &Board, heading: &Heading) -> String {
    let this_word = board.scorecard.filter(|_| board.player_has_won());
    match heading.course_score {
        Some(earlier) if this_word.is_some() || board.settings.course_word != Some(1) => {
            let score = theme::score(earlier + this_word.map_or(0, |card| card.score()));
            format!("  {} ", tr!("Total {score}", score))
        }
        _ => String::new(),
    }
}
