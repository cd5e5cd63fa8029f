//! Fits a round and what has to be said about it into the window.

use super::color;
use super::round::{DETAILS, Detail, Scene, Screen};
use super::theme;
use super::wrap::{side_by_side, width_of, wrapped};
use crate::rules::Board;
use crate::ui::{Heading, Note, Page, Tone};

/// Notes no longer than this are not worth a screen and an Enter of their own.
const BRIEF: usize = 80;

pub enum View {
    /// A round is shown with its result, once it has one.
    Round(Board, Vec<Note>),
    Page(Page),
}

pub struct Frame<'a> {
    pub screen: Screen,
    pub height: usize,
    pub heading: &'a Heading,
    /// What the prompt has no room for.
    pub question: &'a str,
    /// This is the step of the animation, while there is one.
    pub step: Option<usize>,
}

impl Frame<'_> {
    /// Screenfuls to be shown in turn, of which there is most often one. The last has the question.
    pub fn screenfuls(&self, view: &View, notes: &[Note]) -> Vec<Vec<String>> {
        let (board, result) = match view {
            View::Round(board, result) => (board, result),
            View::Page(page) => {
                return self.page_screenfuls(page, notes);
            }
        };
        match self.fit_all(board, result, notes) {
            Some(all) => vec![all],
            None => self.page_notes(board, result, notes),
        }
    }

    /// A page that runs over has its title and its header on each screenful.
    fn page_screenfuls(&self, page: &Page, notes: &[Note]) -> Vec<Vec<String>> {
        let rows = [
            self.screen.page(page, self.height),
            self.screen.notes(notes),
            self.question_rows(),
        ]
        .concat();
        let top = if page.header.is_empty() { 0 } else { 2 };
        if rows.len() <= self.height || self.height < 3 * top || rows[1].is_empty() {
            return self.paged(&rows);
        }
        let (top, rest) = rows.split_at(top);
        rest.chunks(self.height - top.len())
            .map(|rows| [top, rows].concat())
            .collect()
    }

    /// The most detailed layout that leaves nothing out. Only the snowman's own words may go.
    fn fit_all(&self, board: &Board, result: &[Note], notes: &[Note]) -> Option<Vec<String>> {
        let speech = result
            .iter()
            .chain(notes)
            .rfind(|note| note.tone == Tone::Speech);
        let scene = self.scene(board, speech.map_or("", |note| &note.text));
        let mut below = self.result_rows(board, result);
        let unsaid = notes
            .iter()
            .filter(|note| ![Tone::Clue, Tone::Speech].contains(&note.tone));
        below.append(&mut self.screen.notes(unsaid));
        below.append(&mut self.question_rows());
        // An empty row in place of a message keeps the prompt from hopping about.
        below.resize(below.len().max(1), String::new());
        for detail in DETAILS {
            let Some(mut rows) = self.screen.round(scene, detail) else {
                continue;
            };
            let Some(spare) = self.height.checked_sub(rows.len() + below.len()) else {
                continue;
            };
            if !detail.has_a_bubble() && !board.is_rescued {
                let said = self.screen.notes(speech);
                rows.extend(said.iter().filter(|_| said.len() <= spare).cloned());
            }
            rows.append(&mut below);
            return Some(rows);
        }
        None
    }

    fn scene<'a>(&'a self, board: &'a Board, speech: &'a str) -> Scene<'a> {
        Scene {
            board,
            heading: self.heading,
            speech,
            step: self.step,
        }
    }

    fn result_rows(&self, board: &Board, result: &[Note]) -> Vec<String> {
        let mut rows = Vec::new();
        for note in result {
            match (note.tone, board.scorecard) {
                (Tone::Speech, _) => {}
                (Tone::Stars, Some(card)) => {
                    let stars = theme::stars(card.stars(), self.screen.theme.has_symbols);
                    let result = format!("{stars} {}  ", theme::score(card.score()));
                    let indent = width_of(&result);
                    let why = wrapped(
                        color::PLAIN,
                        &note.text,
                        self.screen.width.saturating_sub(indent),
                    );
                    rows.extend(side_by_side(vec![result], indent, &why));
                }
                _ => rows.extend(self.screen.notes([note])),
            }
        }
        rows
    }

    /// Long notes are read first, on screens of their own.
    fn page_notes(&self, board: &Board, result: &[Note], notes: &[Note]) -> Vec<Vec<String>> {
        if notes.iter().map(|note| width_of(&note.text)).sum::<usize>() <= BRIEF {
            return vec![self.truncate(board, &[notes, result].concat())];
        }
        let round = self.fit_all(board, result, &[]);
        let round = round.unwrap_or_else(|| self.truncate(board, result));
        [self.paged(&self.screen.notes(notes)), vec![round]].concat()
    }

    /// The word, the question and the latest news share what little there is. The title goes.
    fn truncate(&self, board: &Board, news: &[Note]) -> Vec<String> {
        let bare = self.screen.round(self.scene(board, ""), Detail::Bare);
        let mut round: Vec<String> = bare.into_iter().flatten().skip(1).collect();
        let mut news = self.screen.notes(news);
        let mut question = self.question_rows();
        let spare = self.height.saturating_sub(news.len() + question.len());
        round.truncate(spare.max(self.height.div_ceil(2)));
        question.drain(..question.len().saturating_sub(self.height - round.len()));
        news.truncate(self.height - round.len() - question.len());
        [round, news, question].concat()
    }

    fn question_rows(&self) -> Vec<String> {
        self.screen.lines(self.question.lines())
    }

    fn paged(&self, rows: &[String]) -> Vec<Vec<String>> {
        rows.chunks(self.height).map(<[String]>::to_vec).collect()
    }
}
