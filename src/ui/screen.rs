//! Lays out a round or a page as lines of text. It writes nothing itself.

use console::{Alignment, measure_text_width as width_of, pad_str, style};
use unicode_segmentation::UnicodeSegmentation;

use super::art::{self, Art};
use super::look::Look;
use super::{Heading, Note, Page, Tone, sentences};
use crate::rules::{Board, Guess, Slot};
use crate::words::bank;

/// The narrowest that the word's side of the screen may get before the picture has to go.
const PANEL: usize = 30;

/// How much of a round's screen there is room for, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Picture,
    Boxed,
    Bare,
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub look: Look,
    pub art: Art,
    /// Without the margins.
    pub width: usize,
}

impl Screen {
    pub fn round(self, board: &Board, heading: &Heading, detail: Detail) -> Vec<String> {
        let mut lines = vec![self.title(board, heading)];
        if detail == Detail::Picture && self.has_room_for_picture() {
            let beside = Self {
                width: self.width - art::WIDTH - 2,
                ..self
            };
            lines.push(String::new());
            lines.extend(side_by_side(
                self.art.of(board),
                beside.panel(board, detail),
            ));
            lines.push(String::new());
        } else {
            lines.extend(self.panel(board, detail));
        }
        if let Some(clue) = board.clue.as_ref().filter(|_| board.outcome.is_none()) {
            lines.extend(self.note(&sentences::clue(clue)));
        }
        lines
    }

    /// How to have it spoken, and then the snowman and how to play, as far as `height` allows.
    pub fn welcome(self, height: usize) -> Vec<String> {
        let words = |lines: usize, width| {
            let how = sentences::HOW_TO_PLAY[..lines]
                .iter()
                .flat_map(|line| wrapped(line, width));
            let gap = (lines > 1).then(String::new);
            [self.heading(sentences::WELCOME)]
                .into_iter()
                .chain(gap)
                .chain(how)
                .collect()
        };
        let cover = || side_by_side(Art::cover(), words(3, self.width - art::WIDTH - 2));
        let layouts = self.has_room_for_picture().then(cover).into_iter();
        let mut layouts = layouts.chain([3, 1].map(|lines| words(lines, self.width)));
        let body = layouts
            .find(|lines| lines.len() < height)
            .unwrap_or_else(|| words(0, self.width));
        let mut spoken = sentences::FOR_SCREEN_READERS.into_iter();
        let spoken = spoken
            .find(|line| line.len() <= self.width)
            .unwrap_or("--screen-reader");
        let gap = (body.len() + 1 < height).then(String::new);
        [style(spoken).dim().to_string()]
            .into_iter()
            .chain(body)
            .chain(gap)
            .collect()
    }

    fn has_room_for_picture(self) -> bool {
        self.width >= art::WIDTH + 2 + PANEL
    }

    fn title(self, board: &Board, heading: &Heading) -> String {
        let emoji = bank::category_named(&board.category)
            .map(|category| category.emoji)
            .filter(|_| self.look.utf8);
        let category = format!("{} {}", board.category, emoji.unwrap_or_default());
        let mut parts = vec![heading.title.clone(), category.trim_end().to_owned()];
        parts.extend([&heading.progress, board.settings.difficulty.name()].map(String::from));
        parts.retain(|part| !part.is_empty());
        let dot = self.look.pick(" · ", " - ");
        // The game's own name is the first thing that a narrow window can do without.
        if width_of(&parts.join(dot)) > self.width && !board.category.is_empty() {
            parts.remove(0);
        }
        self.heading(&parts.join(dot))
    }

    pub fn heading(self, heading: &str) -> String {
        style(console::truncate_str(heading, self.width, "..."))
            .bold()
            .to_string()
    }

    fn panel(self, board: &Board, detail: Detail) -> Vec<String> {
        let mut lines = match detail {
            Detail::Bare => word_rows(board, self.width),
            _ => self.boxed(word_rows(board, self.width.saturating_sub(6))),
        };
        if detail == Detail::Picture {
            lines.push(String::new());
        }
        if detail != Detail::Bare || board.outcome.is_none() {
            lines.push(self.guesses_left(board));
            if detail != Detail::Bare {
                lines.extend(self.guesses(sentences::FOUND, board, false));
            }
            lines.extend(self.guesses(sentences::MISSED, board, true));
        }
        lines
    }

    fn boxed(self, rows: Vec<String>) -> Vec<String> {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = self.look.pick(
            ["╭", "╮", "╰", "╯", "─", "│"],
            ["+", "+", "+", "+", "-", "|"],
        );
        let inside = rows.iter().map(|row| width_of(row)).max().unwrap_or(0);
        let edge = |left, right| {
            style(format!("{left}{}{right}", across.repeat(inside + 4)))
                .cyan()
                .to_string()
        };
        let side = style(down).cyan();
        let rows = rows
            .iter()
            .map(|row| format!("{side}  {}  {side}", padded(row, inside)));
        [edge(top_left, top_right)]
            .into_iter()
            .chain(rows)
            .chain([edge(bottom_left, bottom_right)])
            .collect()
    }

    fn guesses_left(self, board: &Board) -> String {
        let (label, left) = (sentences::GUESSES_LEFT, board.guesses_left);
        let is_running_out = left <= board.settings.lives / 3;
        let full = style(self.look.pick("●", "*").repeat(left.into()));
        let full = if is_running_out {
            full.red()
        } else {
            full.green()
        };
        let spent = self.look.pick("○", ".").repeat(board.misses().into());
        let with_markers = format!("{label}  {full}{spent} {}", style(left).bold());
        if width_of(&with_markers) <= self.width {
            return with_markers;
        }
        format!("{label}  {}", style(left).bold())
    }

    fn guesses(self, label: &str, board: &Board, missed: bool) -> Vec<String> {
        let turns = board.turns.iter().filter(|turn| turn.is_miss() == missed);
        let letters = turns.filter(|turn| missed || matches!(turn.guess, Guess::Letter(_)));
        let guesses: Vec<String> = letters.map(|turn| turn.guess.to_string()).collect();
        let (_, ink) = self.look.of(if missed { Tone::Bad } else { Tone::Good });
        let labels = [label].into_iter().chain(std::iter::repeat(""));
        let rows = wrapped(&guesses.join(" "), self.width.saturating_sub(8));
        labels
            .zip(rows)
            .map(|(label, row)| format!("{label:8}{}", ink.apply_to(row)))
            .collect()
    }

    pub fn note(self, note: &Note) -> Vec<String> {
        let (mark, ink) = self.look.of(note.tone);
        let rows = wrapped(&format!("{mark}{}", note.text), self.width);
        rows.into_iter()
            .map(|row| ink.apply_to(row).to_string())
            .collect()
    }

    /// Rows that would not fit in `height` go in two columns, if they are narrow enough.
    pub fn page(self, page: &Page, height: usize) -> Vec<String> {
        let footer: Vec<String> = page.notes.iter().flat_map(|note| self.note(note)).collect();
        let column = |rows: &[String]| -> Vec<String> {
            let header = (!page.header.is_empty()).then(|| self.heading(&page.header));
            header
                .into_iter()
                .chain(rows.iter().flat_map(|row| wrapped(row, self.width)))
                .collect()
        };
        let mut body = column(&page.rows);
        let half = self.width / 2;
        if body.len() + footer.len() + 3 > height
            && body.iter().all(|row| width_of(row) + 2 <= half)
        {
            let (left, right) = page.rows.split_at(page.rows.len().div_ceil(2));
            let right = column(right)
                .into_iter()
                .chain(std::iter::repeat(String::new()));
            body = column(left)
                .iter()
                .zip(right)
                .map(|(left, right)| padded(left, half) + &right)
                .collect();
        }
        let is_roomy = body.len() + footer.len() + 4 <= height;
        let parts = [vec![self.heading(&page.title)], body, footer];
        let filled = parts.into_iter().filter(|part| !part.is_empty());
        let gap = is_roomy.then(String::new);
        filled
            .flat_map(|part| part.into_iter().chain(gap.clone()))
            .collect()
    }
}

/// `beside` is set a little above the middle of the picture.
fn side_by_side(picture: Vec<String>, beside: Vec<String>) -> Vec<String> {
    let drop = art::HEIGHT.saturating_sub(beside.len()).min(2);
    let row = |number: usize| {
        let left = picture
            .get(number)
            .cloned()
            .unwrap_or_else(|| " ".repeat(art::WIDTH));
        let right = number
            .checked_sub(drop)
            .and_then(|number| beside.get(number));
        format!("{left}  {}", right.map_or("", String::as_str))
    };
    (0..art::HEIGHT.max(beside.len())).map(row).collect()
}

/// The word, spaced out and wrapped between its words. A lost round shows what was not found.
fn word_rows(board: &Board, width: usize) -> Vec<String> {
    let mut answer = board.answer.as_deref().unwrap_or_default().graphemes(true);
    let cells: Vec<String> = board
        .slots
        .iter()
        .map(|slot| match (slot, answer.next()) {
            (Slot::Hidden, Some(missed)) => style(missed).red().underlined().to_string(),
            (Slot::Given(text), _) => text.clone(),
            _ => style(slot.text()).bold().to_string(),
        })
        .collect();
    if board.is_computers_turn() {
        return numbered(&cells, width);
    }
    let words = cells.split(|cell| cell == " ");
    fill(
        words.flat_map(|word| fill(word.iter().cloned(), " ", width)),
        "   ",
        width,
    )
}

/// Each place with its number under it, for the player to answer with.
fn numbered(cells: &[String], width: usize) -> Vec<String> {
    let numbers = (1..=cells.len()).map(|number| padded(&number.to_string(), 2));
    let cells = fill(cells.iter().map(|cell| padded(cell, 2)), " ", width);
    cells
        .into_iter()
        .zip(fill(numbers, " ", width))
        .flat_map(<[String; 2]>::from)
        .collect()
}

/// Unstyled text, broken between words where it can be, and inside them where it must.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    if width_of(text) <= width {
        return vec![text.to_owned()];
    }
    let pieces = text.split(' ').filter(|word| !word.is_empty());
    fill(
        pieces.flat_map(|word| fill(word.graphemes(true).map(String::from), "", width)),
        " ",
        width,
    )
}

/// Packs pieces into as few rows as they fit.
fn fill(pieces: impl Iterator<Item = String>, gap: &str, width: usize) -> Vec<String> {
    let (mut rows, mut used): (Vec<String>, usize) = (Vec::new(), 0);
    for piece in pieces {
        let needed = width_of(&piece);
        match rows.last_mut() {
            Some(row) if used + gap.len() + needed <= width => {
                row.extend([gap, &piece]);
                used += gap.len() + needed;
            }
            _ => {
                rows.push(piece);
                used = needed;
            }
        }
    }
    rows
}

fn padded(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into_owned()
}
