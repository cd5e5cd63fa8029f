//! Lays out a round as lines of text. It writes nothing itself.

use unicode_segmentation::UnicodeSegmentation;

use super::art::{Art, LARGE, SMALL, Size};
use super::big_letters;
use super::color::{self, Color};
use super::theme::ScreenTheme;
use super::wrap::{fill, padded, shortened, side_by_side, width_of, wrapped};
use crate::language::tr;
use crate::rules::text::length;
use crate::rules::{Board, Slot, key_of};
use crate::ui::{Heading, Note, sentences};

/// The narrowest that the word's side of the screen may get before the picture has to go.
const PANEL: usize = 30;
const SMALL_PANEL: usize = 24;
/// Finding more room as the rows come would be a good part of a redraw.
const MOST_ROWS: usize = 32;

/// How much of a round's screen there is room for, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Big letters beside a picture.
    BigBeside(Size),
    /// Big letters across the window, under a picture.
    BigBelow(Size),
    Picture(Size),
    Boxed,
    Bare,
}

pub const DETAILS: [Detail; 7] = [
    Detail::BigBeside(LARGE),
    Detail::BigBelow(LARGE),
    Detail::BigBelow(SMALL),
    Detail::Picture(LARGE),
    Detail::Picture(SMALL),
    Detail::Boxed,
    Detail::Bare,
];

#[derive(Clone, Copy)]
pub struct Screen {
    pub theme: ScreenTheme,
    pub art: Art,
    /// Without the margins.
    pub width: usize,
    /// The window is far larger than the game needs, as on a projector.
    pub is_large: bool,
}

impl Screen {
    /// `None` if the window is too narrow for that much detail.
    pub fn round(self, board: &Board, heading: &Heading, detail: Detail) -> Option<Vec<String>> {
        let mut middle = self.picture_and_word(board, heading, detail)?;
        let mut rows = Vec::with_capacity(MOST_ROWS);
        rows.push(self.title(board, heading));
        detail.add_gap(&mut rows);
        rows.append(&mut middle);
        // Big letters need that row for their accents.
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
        if let Some(clue) = &board.clue {
            let picture = self.theme.pick(heading.picture, "");
            rows.append(&mut self.note(&sentences::clue(clue, picture)));
        }
        Some(rows)
    }

    fn picture_and_word(
        self,
        board: &Board,
        heading: &Heading,
        detail: Detail,
    ) -> Option<Vec<String>> {
        let big = |width| {
            self.wants_big_letters(board, heading)
                .then(|| big_letters::rows(&places(board), width))?
        };
        Some(match detail {
            Detail::BigBeside(size) => {
                let beside = self.beside(size)?;
                let mut panel = big(beside.width)?;
                panel.push(String::new());
                panel.extend(word_rows(board, beside.width));
                panel.extend([String::new(), beside.guesses_left(board)]);
                panel.extend(beside.missed(board));
                size.with(self.art.of(board, size), panel)
            }
            Detail::BigBelow(size) => {
                let word = big(self.width)?;
                [
                    self.picture_and_word(board, heading, Detail::Picture(size))?,
                    word,
                ]
                .concat()
            }
            Detail::Picture(size) => size.with(
                self.art.of(board, size),
                self.beside(size)?.panel(board, detail),
            ),
            Detail::Boxed | Detail::Bare => self.panel(board, detail),
        })
    }

    /// When the computer guesses, each place needs its number under it.
    pub fn wants_big_letters(self, board: &Board, heading: &Heading) -> bool {
        (self.is_large || board.is_for_a_child())
            && heading.can_be_big
            && self.theme.utf8
            && !board.is_computers_turn()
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

    /// The game's own name is the first thing that a narrow window can do without.
    fn title(self, board: &Board, heading: &Heading) -> String {
        let category = self.theme.pick(&heading.category, &board.category);
        let level = board.settings.difficulty.to_string();
        let joined = |title: &str| {
            let mut parts = vec![&heading.player, title, category, &heading.progress, &level];
            parts.retain(|part| !part.is_empty());
            parts.join(self.theme.pick(" · ", " - "))
        };
        let whole = joined(&heading.title);
        if width_of(&whole) <= self.width || category.is_empty() {
            self.heading(&whole)
        } else {
            self.heading(&joined(""))
        }
    }

    pub fn heading(self, heading: &str) -> String {
        color::BOLD.on(&shortened(heading, self.width))
    }

    fn panel(self, board: &Board, detail: Detail) -> Vec<String> {
        let mut rows = match detail {
            Detail::Bare => word_rows(board, self.width),
            _ => self.boxed(word_rows(board, self.width.saturating_sub(6))),
        };
        detail.add_gap(&mut rows);
        if detail != Detail::Bare || board.outcome.is_none() {
            rows.push(self.guesses_left(board));
            rows.append(&mut self.missed(board));
        }
        rows
    }

    fn boxed(self, words: Vec<String>) -> Vec<String> {
        let [top_left, top_right, bottom_left, bottom_right, down] = self
            .theme
            .pick(["╭", "╮", "╰", "╯", "│"], ["+", "+", "+", "+", "|"]);
        let inside = words.iter().map(|row| width_of(row)).max().unwrap_or(0);
        let across = self.theme.pick("─", "-").repeat(inside + 4);
        let side = color::CYAN.on(down);
        let mut rows = vec![color::CYAN.on(&[top_left, &across, top_right].concat())];
        for word in &words {
            rows.push(format!("{side}  {}  {side}", padded(word, inside)));
        }
        rows.push(color::CYAN.on(&[bottom_left, &across, bottom_right].concat()));
        rows
    }

    fn guesses_left(self, board: &Board) -> String {
        let (left, lives) = (board.guesses_left, board.settings.lives);
        let mut row = tr!("Guesses left") + "  ";
        if width_of(&row) + usize::from(lives) + 3 <= self.width {
            let is_running_out = left <= lives / 3 && !board.is_for_a_child();
            let color = if is_running_out {
                color::RED
            } else {
                color::GREEN
            };
            row += &color.on(&self.theme.pick("●", "*").repeat(left.into()));
            row += &self.theme.pick("○", ".").repeat(board.misses().into());
            row += " ";
        }
        row + &color::BOLD.on(&left.to_string())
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
    /// Only the layouts with the large picture have empty rows between its parts.
    fn add_gap(self, rows: &mut Vec<String>) {
        if matches!(
            self,
            Self::Picture(LARGE) | Self::BigBeside(LARGE) | Self::BigBelow(LARGE)
        ) {
            rows.push(String::new());
        }
    }
}

/// Each place as it is shown, with its color. A lost round shows the letters that were not found.
fn places(board: &Board) -> Vec<(&str, Color)> {
    let mut answer = board.answer.as_deref().unwrap_or("").graphemes(true);
    let shown = |slot| match (slot, answer.next()) {
        (&Slot::Hidden, Some(letter)) if board.is_for_a_child() => (letter, color::BOLD_CYAN),
        (Slot::Hidden, Some(letter)) => (letter, color::UNDERLINED_RED),
        (Slot::Found(letter, _), _) => (letter.as_str(), color::BOLD),
        _ => (slot.text(), color::PLAIN),
    };
    board.slots.iter().map(shown).collect()
}

/// The word, spaced out and wrapped between its words.
fn word_rows(board: &Board, width: usize) -> Vec<String> {
    let places = places(board);
    let painted = |(text, color): &(&str, Color)| color.on(text);
    if board.is_computers_turn() {
        return numbered(places.iter().map(painted).collect(), width);
    }
    let words = places.split(|(text, _)| *text == " ");
    let spaced = words.flat_map(|word| fill(word.iter().map(painted), 1, width));
    fill(spaced, 3, width)
}

/// Each place with its number under it, for the player to answer with.
fn numbered(cells: Vec<String>, width: usize) -> Vec<String> {
    let letters = fill(cells.iter().map(|cell| padded(cell, 2)), 1, width);
    let numbers = fill(
        (1..=cells.len()).map(|number| format!("{number:<2}")),
        1,
        width,
    );
    let pairs = letters.into_iter().zip(numbers);
    pairs.flat_map(<[String; 2]>::from).collect()
}
