//! Fits a round and what has to be said about it into the window.

use super::round::{DETAILS, Detail, Screen};
use super::wrap::width_of;
use crate::rules::Board;
use crate::ui::{Heading, Note, Page, Tone};

/// Notes no longer than this are not worth a screen and an Enter of their own.
const BRIEF: usize = 80;

pub enum View {
    /// With its result, once it has one.
    Round(Board, Vec<Note>),
    Page(Page),
}

pub struct Frame<'a> {
    pub screen: Screen,
    pub height: usize,
    pub heading: &'a Heading,
    /// What the prompt has no room for.
    pub question: &'a str,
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

    /// The most detailed layout that leaves nothing out.
    fn fit_all(&self, board: &Board, result: &[Note], notes: &[Note]) -> Option<Vec<String>> {
        let unsaid = notes.iter().filter(|note| note.tone != Tone::Clue);
        let mut below = self.screen.notes(result.iter().chain(unsaid));
        below.append(&mut self.question_rows());
        // An empty row in place of a message keeps the prompt from hopping about.
        below.resize(below.len().max(1), String::new());
        let mut layouts = DETAILS
            .into_iter()
            .filter_map(|detail| self.screen.round(board, self.heading, detail));
        let mut round = layouts.find(|round| round.len() + below.len() <= self.height)?;
        round.append(&mut below);
        Some(round)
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
        let bare = self.screen.round(board, self.heading, Detail::Bare);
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
