//! Lays out a round as lines of text. It writes nothing itself.

use unicode_segmentation::UnicodeSegmentation;

use super::art::{Art, LARGE, SMALL, Size};
use super::big_letters;
use super::color::{self, Color, Row};
use super::theme::ScreenTheme;
use super::wrap::{fill, shortened, side_by_side, wrapped};
use crate::language::tr;
use crate::rules::{Board, Slot, key_of};
use crate::ui::{Heading, Note, sentences};

/// The narrowest that the word's side of the screen may get before the picture has to go.
const PANEL: usize = 30;
const SMALL_PANEL: usize = 24;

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
    pub fn round(self, board: &Board, heading: &Heading, detail: Detail) -> Option<Vec<Row>> {
        let mut middle = self.picture_and_word(board, heading, detail)?;
        let mut rows = Vec::with_capacity(LARGE.height * 2);
        rows.push(self.title(board, heading));
        detail.add_gap(&mut rows);
        rows.append(&mut middle);
        detail.add_gap(&mut rows);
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
    ) -> Option<Vec<Row>> {
        let big = |width| {
            self.wants_big_letters(board, heading)
                .then(|| big_letters::rows(board, width, unfound(board)))?
        };
        Some(match detail {
            Detail::BigBeside(size) => {
                let beside = self.beside(size)?;
                let mut panel = big(beside.width)?;
                panel.push(Row::EMPTY);
                panel.extend(word_rows(board, beside.width));
                panel.extend([Row::EMPTY, beside.guesses_left(board)]);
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
    fn untried(self, board: &Board) -> Vec<Row> {
        let has_room_for_spaces = board.abc.chars().count() * 2 <= self.width + 1;
        let dot = self.theme.pick('·', '.');
        let mut letters = String::with_capacity(board.abc.len() * 3);
        for key in board.abc.chars() {
            if has_room_for_spaces && !letters.is_empty() {
                letters.push(' ');
            }
            let opens_it = key_of(key.encode_utf8(&mut [0; 4]), board.rules).unwrap_or(key);
            letters.push(if board.has_tried(opens_it) { dot } else { key });
        }
        wrapped(color::PLAIN, &letters, self.width)
    }

    /// What is left of the screen beside a picture, if that is enough.
    pub fn beside(self, picture: Size) -> Option<Self> {
        let width = self.width.checked_sub(picture.width + 2)?;
        (width >= if picture == LARGE { PANEL } else { SMALL_PANEL })
            .then_some(Self { width, ..self })
    }

    /// The game's own name is the first thing that a narrow window can do without.
    fn title(self, board: &Board, heading: &Heading) -> Row {
        let category = self.theme.pick(&heading.category, &board.category);
        let level = board.settings.difficulty.to_string();
        let joined = |title: &str| {
            let mut parts = vec![&heading.player, title, category, &heading.progress, &level];
            parts.retain(|part| !part.is_empty());
            parts.join(self.theme.pick(" · ", " - "))
        };
        let whole = color::BOLD.on(&joined(&heading.title));
        if whole.width <= self.width {
            whole
        } else if category.is_empty() {
            self.heading(&joined(&heading.title))
        } else {
            self.heading(&joined(""))
        }
    }

    pub fn heading(self, heading: &str) -> Row {
        color::BOLD.on(&shortened(heading, self.width))
    }

    fn panel(self, board: &Board, detail: Detail) -> Vec<Row> {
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

    fn boxed(self, words: Vec<Row>) -> Vec<Row> {
        let [top_left, top_right, bottom_left, bottom_right, down] = self
            .theme
            .pick(["╭", "╮", "╰", "╯", "│"], ["+", "+", "+", "+", "|"]);
        let across = self.theme.pick('─', '-');
        let inside = words.iter().map(|row| row.width).max().unwrap_or(0) + 4;
        let edge = |left, right| {
            let mut edge = color::CYAN.on(left);
            edge.repeat(color::CYAN, across, inside)
                .add(color::CYAN, right);
            edge
        };
        let mut rows = Vec::with_capacity(LARGE.height);
        rows.push(edge(top_left, top_right));
        for word in &words {
            let mut row = color::CYAN.on(down);
            row.append(2, word)
                .pad_to(inside + 1)
                .add(color::CYAN, down);
            rows.push(row);
        }
        rows.push(edge(bottom_left, bottom_right));
        rows
    }

    fn guesses_left(self, board: &Board) -> Row {
        let (left, lives) = (board.guesses_left, board.settings.lives);
        let mut row = color::PLAIN.on(&(tr!("Guesses left") + "  "));
        if row.width + usize::from(lives) + 3 <= self.width {
            let is_running_out = left <= lives / 3 && !board.is_for_a_child();
            let color = if is_running_out {
                color::RED
            } else {
                color::GREEN
            };
            let (whole, melted) = self.theme.pick(('●', '○'), ('*', '.'));
            row.repeat(color, whole, left.into());
            row.repeat(color::PLAIN, melted, board.misses().into());
            row.add(color::PLAIN, " ");
        }
        row.add(color::BOLD, &left.to_string());
        row
    }

    fn missed(self, board: &Board) -> Vec<Row> {
        let misses = board.turns.iter().filter(|turn| turn.is_miss());
        let misses: Vec<String> = misses.map(|turn| turn.guess.to_string()).collect();
        let label = if board.is_for_a_child() {
            tr!("before the wrong guesses" => "Not in it")
        } else {
            tr!("before the wrong guesses" => "Missed")
        };
        let label = color::PLAIN.on(&label);
        let indent = label.width + 2;
        let color = if board.is_for_a_child() {
            color::PLAIN
        } else {
            color::BOLD_RED
        };
        let misses = wrapped(color, &misses.join(" "), self.width.saturating_sub(indent));
        side_by_side(vec![label], indent, &misses)
    }

    pub fn note(self, note: &Note) -> Vec<Row> {
        let (mark, color) = self.theme.of(note.tone);
        wrapped(color, &(mark.to_owned() + &note.text), self.width)
    }

    pub fn notes<'a>(self, notes: impl IntoIterator<Item = &'a Note>) -> Vec<Row> {
        let mut rows = Vec::new();
        for note in notes.into_iter().filter(|note| !note.text.is_empty()) {
            rows.append(&mut self.note(note));
        }
        rows
    }
}

impl Detail {
    /// Only the layouts with the large picture have empty rows between its parts.
    fn add_gap(self, rows: &mut Vec<Row>) {
        if matches!(
            self,
            Self::Picture(LARGE) | Self::BigBeside(LARGE) | Self::BigBelow(LARGE)
        ) {
            rows.push(Row::EMPTY);
        }
    }
}

/// Of the letters that a lost round did not find.
fn unfound(board: &Board) -> Color {
    if board.is_for_a_child() {
        color::BOLD_CYAN
    } else {
        color::RED
    }
}

/// The word, spaced out and wrapped between its words. A lost round shows what was not found.
fn word_rows(board: &Board, width: usize) -> Vec<Row> {
    let mut answer = board.answer.as_deref().unwrap_or("").graphemes(true);
    let mut words = Vec::new();
    for word in board.words() {
        let cells = word.iter().map(|slot| match (slot, answer.next()) {
            (Slot::Hidden, Some(missed)) => {
                let color = if board.is_for_a_child() {
                    unfound(board)
                } else {
                    color::UNDERLINED_RED
                };
                color.on(missed)
            }
            (Slot::Found(text, _), _) => color::BOLD.on(text),
            _ => color::PLAIN.on(slot.text()),
        });
        if board.is_computers_turn() {
            return numbered(cells.collect(), width);
        }
        words.append(&mut fill(cells.collect(), 1, width));
        let _the_space_after_it = answer.next();
    }
    fill(words, 3, width)
}

/// Each place with its number under it, for the player to answer with.
fn numbered(mut cells: Vec<Row>, width: usize) -> Vec<Row> {
    let numbers = (1..=cells.len()).map(|number| color::PLAIN.on(&format!("{number:<2}")));
    for cell in &mut cells {
        cell.pad_to(2);
    }
    let rows = fill(cells, 1, width).into_iter();
    rows.zip(fill(numbers.collect(), 1, width))
        .flat_map(<[Row; 2]>::from)
        .collect()
}
