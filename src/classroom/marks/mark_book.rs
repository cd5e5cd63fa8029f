//! The mark book: pupils by tests, with each one's average.

use chrono::NaiveDate;

use super::report::{out_of, with_retakes, wrong_dates};
use crate::failure::Failure;
use crate::language::tr;
use crate::modes::own_list::with_part;
use crate::store::{ListName, Mark, Player, Sitting, Store, TestId};
use crate::ui::{Cell, Item, Page, Table, Tone};

pub struct MarkBook {
    /// Each with their sittings, the oldest first. A removed or unnamed player needs one to be here.
    pub pupils: Vec<(Option<Player>, Vec<Sitting>)>,
    lists: Vec<ListName>,
}

/// A column of the mark book.
pub struct Test {
    pub id: TestId,
    pub name: String,
    is_of_a_part: bool,
    /// The test was first sat on this day.
    pub day: NaiveDate,
    pub words: usize,
}

impl MarkBook {
    /// A list or a pupil that was removed from the menu keeps its marks.
    pub fn read(store: &mut Store) -> Result<Self, Failure> {
        let roster = store.roster();
        let mut pupils = Vec::new();
        for player in [roster.players(), roster.removed()]
            .concat()
            .into_iter()
            .map(Some)
            .chain([None])
        {
            let sittings = store.sittings_of(player.as_ref());
            if player.as_ref().is_some_and(|player| !player.is_removed()) || !sittings.is_empty() {
                pupils.push((player, sittings));
            }
        }
        let lists = store.lists();
        store.check_was_read()?;
        Ok(Self { pupils, lists })
    }

    /// All that count, the oldest first.
    pub fn sittings(&self) -> Vec<(&Option<Player>, &Sitting)> {
        let mut all = Vec::new();
        for (player, sittings) in &self.pupils {
            let counting = sittings.iter().filter(|sitting| !sitting.is_set_aside);
            all.extend(counting.map(|sitting| (player, sitting)));
        }
        all.sort_by_key(|(_, sitting)| sitting.begun_at);
        all
    }

    /// Names a test after its list, and after the part of the list that was tested.
    pub fn name_of(&self, sitting: &Sitting) -> String {
        let list = self.lists.iter().find(|list| list.id == sitting.list);
        with_part(list.map_or("", |list| &list.choices.name), &sitting.part)
    }

    /// Returns the tests in the order in which they were first sat.
    pub fn tests(&self) -> Vec<Test> {
        let mut tests: Vec<Test> = Vec::new();
        for (_, sitting) in self.sittings() {
            let test = Test {
                id: sitting.test,
                name: self.name_of(sitting),
                is_of_a_part: !sitting.part.is_empty(),
                day: sitting.day,
                words: sitting.answers.len(),
            };
            match tests.iter_mut().find(|known| known.id == test.id) {
                None => tests.push(test),
                // A workbook's sheet gets its name only once there are two.
                Some(known) if test.is_of_a_part && !known.is_of_a_part => {
                    *known = Test {
                        day: known.day,
                        ..test
                    }
                }
                Some(_) => {}
            }
        }
        tests
    }

    pub fn table(&self) -> Table {
        let tests = self.tests();
        let mut names = vec![tr!("Pupil"), tr!("Average")];
        for test in &tests {
            let is_a_namesake = |other: &&Test| other.name == test.name;
            names.push(match tests.iter().filter(is_a_namesake).count() {
                1 => test.name.clone(),
                _ => format!("{} {}", test.day, test.name),
            });
        }
        let mut table = Table::new(tr!("Mark book"), names);
        for (player, sittings) in &self.pupils {
            let mut row = vec![name_or_none(player).into(), average(sittings)];
            row.extend(tests.iter().map(|test| cell(sittings, test.id)));
            table.add(row);
        }
        table
    }

    pub fn wrong_dates(&self, today: NaiveDate) -> Option<String> {
        let sittings = self.sittings().into_iter();
        wrong_dates(
            sittings.map(|(player, sitting)| (name_or_none(player), sitting)),
            today,
        )
    }

    /// Each has as many tests as fit side by side.
    pub fn pages(&self, today: NaiveDate) -> Vec<(Item, Page)> {
        let mut pages = self.table().parts(2);
        let remark = self.wrong_dates(today).map(|text| Tone::Advice.note(text));
        for (_, page) in &mut pages {
            page.notes.extend(remark.clone());
        }
        if pages.is_empty() {
            let page = Page::saying(
                tr!("Mark book"),
                tr!("No spelling test has been taken yet."),
            );
            pages.push((Item::default(), page));
        }
        pages
    }
}

pub fn name_or_none(player: &Option<Player>) -> String {
    match player {
        Some(player) if player.is_removed() => tr!("{name} (left)", name = player.name()),
        Some(player) => player.name().into(),
        None => tr!("No name"),
    }
}

/// How many were right, how many were answered, how many words it had, and which attempt it was.
pub fn numbers_of(sitting: &Sitting) -> [usize; 4] {
    let mark = sitting.mark();
    [mark.right, mark.answered, mark.words, sitting.attempt]
}

/// A pupil's first attempt at a test, with their retake beside it.
pub fn cell(sittings: &[Sitting], test: TestId) -> Cell {
    let counts = |sitting: &&Sitting| sitting.test == test && !sitting.is_set_aside;
    let marks: Vec<Mark> = sittings.iter().filter(counts).map(Sitting::mark).collect();
    let finished = marks.first().filter(|mark| mark.is_finished());
    Cell {
        written: with_retakes(&marks, |right, words| format!("{right}/{words}")),
        spoken: with_retakes(&marks, out_of),
        number: finished.map(|mark| mark.right as f64),
    }
}

/// The share of words that were right, over all the first attempts that were finished.
fn average(sittings: &[Sitting]) -> Cell {
    let (mut right, mut words) = (0, 0);
    for sitting in sittings.iter().filter(|sitting| sitting.gives_the_mark()) {
        let mark = sitting.mark();
        if mark.is_finished() {
            (right, words) = (right + mark.right, words + mark.words);
        }
    }
    match words {
        0 => Cell::default(),
        _ => Cell::share(right as f64 / words as f64),
    }
}
