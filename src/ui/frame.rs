//! Fits a round and what has to be said about it into the window.

use super::screen::{DETAILS, Detail, Screen};
use super::{Heading, Note, Page, Tone};
use crate::rules::Board;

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
    pub question: &'a [Note],
}

impl Frame<'_> {
    /// Screenfuls to be shown in turn, of which there is most often one. The last has the question.
    pub fn screenfuls(&self, view: &View, notes: &[Note]) -> Vec<Vec<String>> {
        let (board, result) = match view {
            View::Round(board, result) => (board, result),
            View::Page(page) => {
                let page = self.screen.page(page, self.height);
                return self.paged([page, self.rows(notes), self.rows(self.question)].concat());
            }
        };
        if let Some(all) = self.roomy(board, result, notes) {
            return vec![all];
        }
        if notes.iter().map(|note| note.text.len()).sum::<usize>() <= BRIEF {
            return vec![self.cramped(board, result, notes)];
        }
        let round = self
            .roomy(board, result, &[])
            .unwrap_or_else(|| self.cramped(board, result, &[]));
        [self.paged(self.rows(notes)), vec![round]].concat()
    }

    /// The most detailed layout that leaves nothing out.
    fn roomy(&self, board: &Board, result: &[Note], notes: &[Note]) -> Option<Vec<String>> {
        let unsaid = notes.iter().filter(|note| note.tone != Tone::Clue);
        let mut below = self.rows(result.iter().chain(unsaid).chain(self.question));
        // An empty row in place of a message keeps the prompt from hopping about.
        below.resize(below.len().max(1), String::new());
        let mut layouts = DETAILS
            .into_iter()
            .filter_map(|detail| self.screen.round(board, self.heading, detail));
        let round = layouts.find(|round| round.len() + below.len() <= self.height)?;
        Some([round, below].concat())
    }

    /// The word, the question and the latest news share what little there is. The title goes.
    fn cramped(&self, board: &Board, result: &[Note], notes: &[Note]) -> Vec<String> {
        let bare = self.screen.round(board, self.heading, Detail::Bare);
        let mut round: Vec<String> = bare.into_iter().flatten().skip(1).collect();
        let (mut news, mut question) = (
            self.rows(notes.iter().chain(result)),
            self.rows(self.question),
        );
        round.truncate(
            self.height
                .saturating_sub(news.len() + question.len())
                .max(self.height.div_ceil(2)),
        );
        question.drain(..question.len().saturating_sub(self.height - round.len()));
        news.truncate(self.height - round.len() - question.len());
        [round, news, question].concat()
    }

    fn rows<'n>(&self, notes: impl IntoIterator<Item = &'n Note>) -> Vec<String> {
        notes
            .into_iter()
            .flat_map(|note| self.screen.note(note))
            .collect()
    }

    fn paged(&self, rows: Vec<String>) -> Vec<Vec<String>> {
        rows.chunks(self.height).map(<[String]>::to_vec).collect()
    }
}
