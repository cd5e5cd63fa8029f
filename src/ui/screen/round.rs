//! Lays out a round as lines of text. It writes nothing itself.

use unicode_segmentation::UnicodeSegmentation;

use super::art::{Art, LARGE, Picture, SMALL, Size};
use super::color::{self, Color};
use super::theme::ScreenTheme;
use super::wrap::{padded, shortened, side_by_side, width_of, wrapped};
use super::{big_letters, word};
use crate::language::tr;
use crate::rules::text::length;
use crate::rules::{Board, key_of};
use crate::ui::{Heading, Note, replies, sentences};

/// The narrowest that the word's side of the screen may get before the picture has to go.
const PANEL: usize = 30;
const SMALL_PANEL: usize = 24;
/// Finding more room as the rows come would be a good part of a redraw.
const MOST_ROWS: usize = 32;

/// The word stands this far below the top of the large picture, which leaves room for a bubble.
const ABOVE_THE_WORD: usize = 4;
/// The widest that the text in a bubble gets.
const BUBBLE: usize = 44;

/// How much of a round's screen there is room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Big letters beside the large picture.
    BigBeside,
    /// Big letters across the window, under a picture.
    BigBelow(Size),
    Picture(Size),
    /// The large picture, with no empty rows.
    Tight,
    Boxed,
    Bare,
}

/// The layouts run from the most detail to the least. Big letters give way before the picture does.
pub const DETAILS: [Detail; 8] = [
    Detail::BigBeside,
    Detail::BigBelow(LARGE),
    Detail::Picture(LARGE),
    Detail::Tight,
    Detail::BigBelow(SMALL),
    Detail::Picture(SMALL),
    Detail::Boxed,
    Detail::Bare,
];

/// All that the picture of a round is made from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub heading: &'a Heading,
    /// What the snowman says, or nothing.
    pub speech: &'a str,
    /// This is the step of the animation, while there is one.
    pub step: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub theme: ScreenTheme,
    pub art: Art,
    /// The width does not count the margins.
    pub width: usize,
    pub has_big_letters: bool,
}

impl Screen {
    /// Lays out a round, or returns `None` if the window is too narrow for that much detail.
    pub fn round(self, scene: Scene<'_>, detail: Detail) -> Option<Vec<String>> {
        let board = scene.board;
        let mut middle = self.picture_and_word(scene, detail)?;
        let mut rows = Vec::with_capacity(MOST_ROWS);
        rows.push(self.title(board, scene.heading));
        detail.add_gap(&mut rows);
        rows.append(&mut middle);
        // Big letters bring an empty row of their own.
        if !matches!(detail, Detail::BigBelow(_)) {
            detail.add_gap(&mut rows);
        }
        if board.outcome.is_some() {
            return Some(rows);
        }
        if detail != Detail::Bare && !board.abc.is_empty() {
            rows.append(&mut self.untried(board));
            detail.add_gap(&mut rows);
        }
        let is_in_the_bubble = detail.has_a_bubble() && self.riddle(board).is_some();
        if let Some(clue) = board.clue.as_ref().filter(|_| !is_in_the_bubble) {
            let picture = self.theme.pick(scene.heading.picture, "");
            rows.append(&mut self.note(&sentences::clue(clue, picture)));
        }
        Some(rows)
    }

    fn picture_and_word(self, scene: Scene<'_>, detail: Detail) -> Option<Vec<String>> {
        let board = scene.board;
        let big = |width| {
            self.has_big_letters
                .then(|| big_letters::rows(&word::places(board), width))?
        };
        match detail {
            Detail::BigBeside => {
                let beside = self.beside(LARGE)?;
                let mut panel = big(beside.width)?;

                panel.append(&mut beside.tally(board));
                self.with_picture(scene, LARGE, panel)
            }
            Detail::BigBelow(size) => {
                let word = big(self.width)?;
                let panel = self.beside(size)?.tally(board);
                Some([self.with_picture(scene, size, panel)?, word].concat())
            }
            Detail::Picture(size) => {
                self.with_picture(scene, size, self.beside(size)?.panel(board, detail))
            }
            Detail::Tight => {
                self.with_picture(scene, LARGE, self.beside(LARGE)?.panel(board, detail))
            }
            Detail::Boxed | Detail::Bare => Some(self.panel(board, detail)),
        }
    }

    /// The panel keeps its place whether or not he is speaking, if it is short enough for both.
    fn with_picture(
        self,
        scene: Scene<'_>,
        size: Size,
        mut panel: Vec<String>,
    ) -> Option<Vec<String>> {
        let picture = Picture {
            art: self.art,
            size,
            is_evil: scene.heading.is_evil,
        };
        let mut drop = size.height.saturating_sub(panel.len());
        if size == LARGE {
            let mut bubble = self.beside(size)?.bubble(scene);
            drop = drop.min(ABOVE_THE_WORD).saturating_sub(bubble.len());
            bubble.append(&mut panel);
            panel = bubble;
        } else {
            drop /= 2;
        }
        Some(size.with(picture.of(scene.board, scene.step), drop, panel))
    }

    /// The clue that he has blurted out. A gallows has nobody to say it.
    fn riddle(self, board: &Board) -> Option<&str> {
        let is_asked = board.is_rescued && board.outcome.is_none() && self.art == Art::Snowman;
        board.clue.as_deref().filter(|_| is_asked)
    }

    fn bubble(self, scene: Scene<'_>) -> Vec<String> {
        let speech = [scene.speech, self.riddle(scene.board).unwrap_or("")].join(" ");
        if speech.trim().is_empty() {
            return Vec::new();
        }
        let lines = wrapped(color::PLAIN, speech.trim(), BUBBLE.min(self.width - 4));
        let mut rows = self.boxed(lines, " ", color::GRAY);
        // The bubble's tail takes the place of the side that is next to the snowman's head.
        let last = rows.len() - 2;
        rows[last] = rows[last].replacen(self.theme.pick("│", "|"), "<", 1);
        rows
    }

    /// The alphabet, with a dot for each letter that has been tried.
    fn untried(self, board: &Board) -> Vec<String> {
        let has_gaps = length(board.abc) * 2 <= self.width + 1;
        let mut row = String::with_capacity(2 * board.abc.len() + self.width);
        for letter in board.abc.graphemes(true) {
            let is_tried = key_of(letter, board.rules).is_some_and(|key| board.has_tried(key));
            row += if is_tried {
                self.theme.pick("·", ".")
            } else {
                letter
            };
            row += if has_gaps { " " } else { "" };
        }
        wrapped(color::PLAIN, row.trim_end(), self.width)
    }

    /// What is left of the screen beside a picture, if that is enough.
    pub fn beside(self, picture: Size) -> Option<Self> {
        let width = self.width.checked_sub(picture.width + 2)?;
        (width >= if picture == LARGE { PANEL } else { SMALL_PANEL })
            .then_some(Self { width, ..self })
    }

    pub fn heading(self, heading: &str) -> String {
        color::BOLD.on(&shortened(heading, self.width))
    }

    fn panel(self, board: &Board, detail: Detail) -> Vec<String> {
        let inside = self.width.saturating_sub(6);
        let mut rows = match detail {
            Detail::Bare => word::rows(board, self.width),
            // A small window has no rows to spare between those of a phrase.
            Detail::Picture(SMALL) | Detail::Boxed => {
                self.boxed(word::rows(board, inside), "  ", color::ICE)
            }
            _ => self.boxed(word::rows_apart(board, inside), "  ", color::ICE),
        };
        detail.add_gap(&mut rows);
        if detail != Detail::Bare || board.outcome.is_none() {
            rows.append(&mut self.tally(board));
        }
        rows
    }

    fn tally(self, board: &Board) -> Vec<String> {
        let mut rows = vec![self.guesses_left(board)];
        rows.append(&mut self.missed(board));
        rows.extend(board.scorecard.map(|_| self.star_news(board)));
        rows
    }

    /// The row is kept even while it is empty, so that the word does not hop about.
    fn star_news(self, board: &Board) -> String {
        let (color, news) = if board.has_just_lost_a_star && board.outcome.is_none() {
            (
                color::ORANGE,
                format!("{} {}", self.theme.pick("☆", "."), tr!("That cost a star.")),
            )
        } else if board.next_miss_costs_a_star() {
            (
                color::GOLD,
                format!("{} {}", self.theme.pick("★", "*"), replies::star_at_risk()),
            )
        } else {
            return String::new();
        };
        color.on(&shortened(&news, self.width))
    }

    fn boxed(self, lines: Vec<String>, margin: &str, color: Color) -> Vec<String> {
        let [top_left, top_right, bottom_left, bottom_right, down] = self
            .theme
            .pick(["╭", "╮", "╰", "╯", "│"], ["+", "+", "+", "+", "|"]);
        let inside = lines.iter().map(|row| width_of(row)).max().unwrap_or(0);
        let across = self.theme.pick("─", "-").repeat(inside + 2 * margin.len());
        let side = color.on(down);
        let mut rows = vec![color.on(&[top_left, &across, top_right].concat())];
        for line in &lines {
            rows.push([&side, margin, &padded(line, inside), margin, &side].concat());
        }
        rows.push(color.on(&[bottom_left, &across, bottom_right].concat()));
        rows
    }

    fn guesses_left(self, board: &Board) -> String {
        let (left, whole) = (board.guesses_left, board.settings.whole_snowman());
        let frozen = board.frozen_back();
        let mut count = color::BOLD.on(&left.to_string());
        if frozen > 0 {
            count += &color::BOLD_BLUE.on(&format!(" + {frozen}"));
        }
        let mut row = tr!("Guesses left") + "  ";
        if width_of(&row) + usize::from(whole) + 1 + width_of(&count).max(2) <= self.width {
            let is_running_out = left <= whole / 3 && !board.is_for_a_child();
            let color = if is_running_out {
                color::RED
            } else {
                color::GREEN
            };
            row += &color.on(&self.theme.pick("●", "*").repeat(left.into()));
            if frozen > 0 {
                row += &color::BOLD_BLUE.on(&self.theme.pick("◆", "+").repeat(frozen.into()));
            }
            row += &self
                .theme
                .pick("○", ".")
                .repeat((board.melted() - frozen).into());
            row += " ";
        }
        row + &count
    }

    fn missed(self, board: &Board) -> Vec<String> {
        let misses = board.turns.iter().filter(|turn| turn.is_miss());
        let misses: Vec<String> = misses.map(|turn| turn.guess.to_string()).collect();
        let (label, color) = if board.is_for_a_child() {
            (tr!("before the wrong guesses" => "Not in it"), color::PLAIN)
        } else {
            (tr!("before the wrong guesses" => "Missed"), color::BOLD_RED)
        };
        let indent = width_of(&label) + 2;
        let misses = wrapped(color, &misses.join(" "), self.width.saturating_sub(indent));
        side_by_side(vec![label], indent, &misses)
    }

    pub fn note(self, note: &Note) -> Vec<String> {
        let (mark, color) = self.theme.of(note.tone);
        wrapped(color, &(mark.to_owned() + &note.text), self.width)
    }

    pub fn notes<'a>(self, notes: impl IntoIterator<Item = &'a Note>) -> Vec<String> {
        let mut rows = Vec::new();
        for note in notes.into_iter().filter(|note| !note.text.is_empty()) {
            rows.append(&mut self.note(note));
        }
        rows
    }
}

impl Detail {
    /// The layouts with the large picture have empty rows between their parts.
    fn add_gap(self, rows: &mut Vec<String>) {
        if matches!(
            self,
            Self::Picture(LARGE) | Self::BigBeside | Self::BigBelow(LARGE)
        ) {
            rows.push(String::new());
        }
    }

    pub fn has_a_bubble(self) -> bool {
        matches!(
            self,
            Self::Picture(LARGE) | Self::Tight | Self::BigBeside | Self::BigBelow(LARGE)
        )
    }
}
