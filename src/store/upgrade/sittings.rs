//! tests.tsv has a line for each answer, which knows only its day and its word. A test went through
//! a list in order from its first word, so a run of answers that does that is a sitting of it.

use std::collections::HashMap;

use chrono::NaiveDate;
use rusqlite::Connection;

use super::files::{Files, either, start_of};
use super::lists::OldLists;
use super::players::Folder;
use crate::language::Language;
use crate::rules::text::{clean, identity};
use crate::rules::{Entry, categories};
use crate::store::connection::Problem;
use crate::store::history::Finished;
use crate::store::ids::{Id, ListId, Moment, SittingId};
use crate::store::list::Line;
use crate::store::sitting::{Answer, Sitting};
use crate::store::sittings;

struct OldAnswer {
    day: NaiveDate,
    answer: Answer,
    /// How many rounds of the word came before it.
    rounds_before: usize,
}

/// What could have been tested: a list, or one category of it.
struct Paper {
    list: ListId,
    part: String,
    lines: Vec<Line>,
    /// Under each word as it is now, and as it was before it was fixed.
    places: HashMap<String, usize>,
}

/// How some answers fit a paper.
struct Fit<'a> {
    paper: &'a Paper,
    length: usize,
    /// The words after the last that was answered.
    unanswered: Vec<Entry>,
}

pub fn upgrade(
    folder: &Folder,
    rounds: &[(Finished, Moment)],
    lists: &OldLists,
    files: &mut Files,
    db: &Connection,
) -> Result<(), Problem> {
    let answers = files.rows(&folder.path.join("tests.tsv"), OldAnswer::parse)?;
    if answers.is_empty() {
        return Ok(());
    }
    let papers = papers(lists);
    let moments = moments(&answers, rounds);
    let mut start = 0;
    while start < answers.len() {
        let fit = best_fit(&papers, &answers[start..])
            .filter(|fit| !is_a_chance(fit, &papers, &answers[start..]));
        let given = &answers[start..start + fit.as_ref().map_or(1, |fit| fit.length)];
        let mut sitting = Sitting {
            id: SittingId::of([
                &folder.player.to_string(),
                &moments[start].to_string(),
                &given[0].answer.entry.text,
                given[0].answer.typed(),
            ]),
            begun_at: moments[start],
            answers: given.iter().map(|old| old.answer.clone()).collect(),
            ..Sitting::new(
                ListId::default(),
                String::new(),
                Vec::new(),
                Language::english(),
                given[0].day,
            )
        };
        if let Some(Fit {
            paper, unanswered, ..
        }) = fit
        {
            (sitting.list, sitting.part) = (paper.list, paper.part.clone());
            sitting
                .answers
                .extend(unanswered.into_iter().map(Answer::to_come));
        }
        sittings::insert(db, folder.player, &sitting)?;
        for place in 0..given.len() {
            sittings::give_answer(db, &sitting, place, moments[start + place])?;
        }
        start += given.len();
    }
    Ok(())
}

impl OldAnswer {
    fn parse(fields: &[&str]) -> Option<Self> {
        let [day, word, result, typed, rounds_before] = *fields else {
            return None;
        };
        let answer = Answer {
            typed: Some(clean(typed)),
            was_marked_right: either(result, "right", "wrong")?,
            ..Answer::to_come(Entry::bare(word))
        };
        Some(Self {
            day: day.parse().ok()?,
            answer,
            rounds_before: rounds_before.parse().ok()?,
        })
    }
}

/// Each answer comes after the one before it, and after the rounds of its word that it counted.
fn moments(answers: &[OldAnswer], rounds: &[(Finished, Moment)]) -> Vec<Moment> {
    let mut of_word: HashMap<String, Vec<Moment>> = HashMap::new();
    for (round, moment) in rounds
        .iter()
        .filter(|(round, _)| round.mode.counts_for_player())
    {
        of_word
            .entry(identity(&round.word))
            .or_default()
            .push(*moment);
    }
    let mut moments = Vec::new();
    let mut moment = Moment::EARLIEST;
    for old in answers {
        let rounds = of_word
            .get(&identity(&old.answer.entry.text))
            .into_iter()
            .flatten();
        let last_round = rounds
            .take(old.rounds_before)
            .last()
            .copied()
            .unwrap_or_default();
        moment = moment.max(start_of(old.day)).max(last_round).plus(1);
        moments.push(moment);
    }
    moments
}

fn papers(lists: &OldLists) -> Vec<Paper> {
    let mut papers = Vec::new();
    for list in lists.all.iter().map(|old| &old.list) {
        let lines = list.lines();
        let entries = list.entries();
        let categories = categories(&entries);
        for &category in categories.iter().filter(|_| categories.len() > 1) {
            let own = lines.iter().filter(|line| line.entry.category == category);
            papers.push(Paper::new(list.id, category, own.cloned().collect()));
        }
        papers.push(Paper::new(list.id, "", lines));
    }
    papers
}

/// The longest; of those the most complete; and of those the newest list's.
fn best_fit<'a>(papers: &'a [Paper], answers: &[OldAnswer]) -> Option<Fit<'a>> {
    let fits = papers.iter().filter_map(|paper| paper.fit(answers));
    fits.max_by_key(|fit| (fit.length, fit.unanswered.is_empty()))
}

/// A list that has gone may share a word or two with one that is here. Its other words follow.
fn is_a_chance(fit: &Fit<'_>, papers: &[Paper], answers: &[OldAnswer]) -> bool {
    let rest = &answers[fit.length..];
    let goes_on = rest.first().is_some_and(|next| next.day == answers[0].day);
    goes_on && fit.length <= 2 && !fit.unanswered.is_empty() && best_fit(papers, rest).is_none()
}

impl Paper {
    fn new(list: ListId, part: &str, lines: Vec<Line>) -> Self {
        let mut places = HashMap::new();
        for (place, line) in lines.iter().enumerate() {
            for word in [&line.as_read.text, &line.entry.text] {
                places.entry(identity(word)).or_insert(place);
            }
        }
        Self {
            list,
            part: part.into(),
            lines,
            places,
        }
    }

    /// The file may have had a word changed since, so one word at a time may be missing or strange.
    fn fit(&self, answers: &[OldAnswer]) -> Option<Fit<'_>> {
        let (mut length, mut next) = (0, 0);
        for (number, old) in answers.iter().enumerate() {
            let place = self.places.get(&identity(&old.answer.entry.text));
            // A strange first word must stand just where the list has another.
            let skips = match (number, length) {
                (0, _) => 0..=0,
                (_, 0) => 1..=1,
                _ => 0..=1,
            };
            match place {
                _ if old.day != answers[0].day => break,
                Some(&place)
                    if place >= next && skips.contains(&self.played(next..place).count()) =>
                {
                    (length, next) = (number + 1, place + 1)
                }
                None if number == length
                    && self.played(next..self.lines.len()).next().is_some() => {}
                _ => break,
            }
        }
        // Words that were added in the menu may well have come after the test.
        let mut rest: Vec<&Line> = self.played(next..self.lines.len()).collect();
        if rest.iter().all(|line| line.as_read.text.is_empty()) {
            rest.clear();
        }
        let unanswered = rest.into_iter().map(|line| line.entry.clone()).collect();
        (length > 0).then_some(Fit {
            paper: self,
            length,
            unanswered,
        })
    }

    fn played(&self, places: std::ops::Range<usize>) -> impl Iterator<Item = &Line> {
        self.lines[places].iter().filter(|line| line.is_played)
    }
}
