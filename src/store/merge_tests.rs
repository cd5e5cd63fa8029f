//! Three computers, on which pupils are added, renamed, joined, removed and erased by wrong clocks,
//! while files change and words are corrected.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use chrono::TimeDelta;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::connection::rows;
use super::ids::{ListId, PlayerId, SittingId};
use super::{Access, List, ListName, Name, Player, Sitting, Spelling, Store};
use crate::import::Options;
use crate::language::Language;
use crate::modes::own_list::{self, Selection};
use crate::rules::tests::rng;
use crate::tests::environment_in;
use crate::words::GameRng;

struct Computer {
    store: Store,
    folder: tempfile::TempDir,
}

/// What has happened anywhere.
#[derive(Default)]
struct Truth {
    sittings: Vec<(SittingId, PlayerId)>,
    erased: BTreeSet<PlayerId>,
    /// Whose these are depends on whose clock was later.
    given: BTreeSet<SittingId>,
    /// The rows that were ever joined to another. Erasing one may leave its sittings with that pupil.
    joined: BTreeSet<PlayerId>,
    /// Each list that a file has been.
    lists: BTreeSet<ListId>,
}

impl Computer {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            store: Store::open(&environment_in(folder.path()), Access::ReadAndWrite),
            folder,
        }
    }

    fn take_in(&mut self, copy: &[u8]) {
        let path = self.folder.path().join("copy.db");
        fs::write(&path, copy).unwrap();
        assert_eq!(self.store.merge(&[path]).unwrap().refusals, [""; 0]);
    }

    fn do_something(&mut self, truth: &mut Truth, rng: &mut GameRng) {
        let store = &mut self.store;
        store.clock.error = TimeDelta::days(*[0, 0, 365, -3, -20_000].choose(rng).unwrap());
        let name = Name::new(["Zoe", "Omar", "Omra", "zoe"].choose(rng).unwrap()).unwrap();
        let (players, removed) = (store.roster().players(), store.roster().removed());
        let (Some(pupil), Some(other)) = (players.choose(rng), players.choose(rng)) else {
            return store.add_player(&name).unwrap();
        };
        match rng.random_range(0..10) {
            0 | 1 => store.add_player(&name),
            2 => store.rename_player(pupil, &name),
            3 if pupil != other => {
                truth.joined.extend(pupil.rows().map(|row| row.id));
                store.join_players(pupil, other)
            }
            4 => store.remove_players(std::slice::from_ref(pupil)),
            5 | 6 if !removed.is_empty() => {
                truth.erased.extend(removed[0].rows().map(|row| row.id));
                store.erase_players(&removed[..1])
            }
            7 if let Some(sitting) = store.sittings_of(Some(pupil)).pop() => {
                truth.given.insert(sitting.id);
                store.give_sitting(&sitting, other)
            }
            _ => {
                let list = open_a_file(store, self.folder.path(), rng);
                truth.lists.insert(list.id);
                let words = Selection::of(
                    list.clone(),
                    list.tests()
                        .choose(rng)
                        .map(|(_, name)| name.as_str())
                        .filter(|name| !name.is_empty()),
                )
                .unwrap();
                let mut sitting = Sitting::new(
                    list.id,
                    words.part(),
                    words.entries.clone(),
                    Language::english(),
                    store.clock.today(),
                );
                sitting.set_places(list.places_of(&words.entries));
                sitting.is_misdated = sitting.day < list.day;
                sitting.begin(store.clock, 0);
                (
                    sitting.answers[0].typed,
                    sitting.answers[0].was_marked_right,
                ) = (Some("typed".into()), rng.random());
                truth.sittings.push((sitting.id, pupil.id()));
                store.switch_to(Some(pupil.clone()));
                store.save_sitting(&sitting)
            }
        }
        .unwrap();
    }

    /// Corrects a word of some list, or accepts a spelling for it, and checks that no other test notices.
    fn mend_a_word(&mut self, rng: &mut GameRng) {
        let Some(id) = self.store.lists().choose(rng).map(|list| list.id) else {
            return;
        };
        let mut list = self.store.list(id).unwrap();
        let mut line = list.lines().choose(rng).unwrap().clone();

        let is_of_another_test = |sitting: &Sitting| {
            sitting
                .answers
                .iter()
                .all(|answer| answer.place != line.place)
        };
        let mut others = self.sittings();
        others.retain(|(_, sitting)| is_of_another_test(sitting));
        if rng.random() {
            let spelling = Spelling {
                places: vec![line.place],
                word: line.entry.text,
                typed: "typed".into(),
            };
            self.store.accept(&[(spelling, rng.random())]).unwrap();
        } else {
            // The first of these takes a correction back, and the others are words of other weeks.
            line.entry.text = [line.as_read.text.as_str(), "there", "their"]
                .choose(rng)
                .unwrap()
                .to_string();
            self.store.edit_list(&mut list, vec![line]).unwrap();
        }
        let now = self.sittings();
        for (_, old) in others {
            let (_, new) = now
                .iter()
                .find(|(_, sitting)| sitting.id == old.id)
                .unwrap();
            assert_eq!((new.test, new.mark()), (old.test, old.mark()));
        }
    }

    fn sittings(&mut self) -> Vec<(Player, Sitting)> {
        let mut all = Vec::new();
        for pupil in self.store.roster().all {
            let sittings = self.store.sittings_of(Some(&pupil));
            all.extend(sittings.into_iter().map(|sitting| (pupil.clone(), sitting)));
        }
        all
    }

    /// Every list is still there, and every test that was sat is that of a list on the menu.
    fn check_lists(&mut self, truth: &Truth) {
        assert_eq!(
            BTreeSet::from_iter(self.store.lists().iter().map(|list| list.id)),
            truth.lists
        );
        let on_the_menu = self.store.lists_on_the_menu();
        for (_, sitting) in self.sittings() {
            let shows_it = |name: &ListName| {
                name.id == sitting.list
                    || self
                        .store
                        .list(name.id)
                        .unwrap()
                        .tests()
                        .iter()
                        .any(|(test, _)| *test == sitting.test)
            };
            assert!(on_the_menu.iter().any(shows_it));
        }
    }

    /// Of every pupil, removed or not.
    fn marks(&mut self) -> Vec<(String, bool, SittingId, usize, usize)> {
        let mark = |(pupil, sitting): (Player, Sitting)| {
            (
                pupil.name().into(),
                pupil.is_removed(),
                sitting.id,
                sitting.attempt,
                sitting.mark().right,
            )
        };
        self.sittings().into_iter().map(mark).collect()
    }
}

/// Saves one of two files with some of four weeks' words, and opens it.
fn open_a_file(store: &mut Store, folder: &Path, rng: &mut GameRng) -> List {
    let weeks = [
        "# One\nthere\neel\n",
        "# Two\ntheir\neel\n",
        "# Three\nthere\ncod\n",
        "# Four\nowl\ncod\n",
    ];
    let first = rng.random_range(0..weeks.len());
    let path = folder.join(["red", "blue"].choose(rng).unwrap());
    fs::write(
        &path,
        weeks[first..=rng.random_range(first..weeks.len())].concat(),
    )
    .unwrap();
    own_list::open(&path, &Options::default(), Language::english(), store)
        .unwrap()
        .0
}

#[test]
fn every_order_of_merges_gives_the_same_marks_and_only_an_erased_pupils_sittings_go() {
    let (mut kept, mut gone) = (0, 0);
    for seed in 0..12 {
        let (mut rng, mut truth) = (rng(seed), Truth::default());
        let mut computers = [(); 3].map(|()| Computer::new());
        for _ in 0..55 {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..3));
            if rng.random_ratio(1, 5) {
                let copy = computers[other].store.copy().unwrap();
                computers[one].take_in(&copy);
            } else if rng.random_ratio(1, 5) {
                computers[one].mend_a_word(&mut rng);
            } else {
                computers[one].do_something(&mut truth, &mut rng);
            }
        }
        let copies = computers
            .each_mut()
            .map(|computer| computer.store.copy().unwrap());
        // Whether these go depends on which computer knew of the join when the name was erased.
        let erased_and_joined = truth
            .sittings
            .iter()
            .filter(|(_, pupil)| truth.erased.contains(pupil) && truth.joined.contains(pupil));
        truth.given.extend(Vec::from_iter(
            erased_and_joined.map(|(sitting, _)| *sitting),
        ));
        let spared = truth
            .sittings
            .iter()
            .filter(|(_, pupil)| !truth.erased.contains(pupil));
        let spared = &BTreeSet::from_iter(spared.map(|(sitting, _)| *sitting)) - &truth.given;
        let orders = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        let desks = computers
            .into_iter()
            .chain([(); 3].map(|()| Computer::new()));
        let mut books = Vec::new();
        for (mut desk, order) in desks.zip(orders) {
            for place in order {
                desk.take_in(&copies[place]);
            }
            desk.check_lists(&truth);
            books.push(desk.marks());
            let stored: Vec<SittingId> = desk
                .store
                .read(|db| rows(db, "SELECT id FROM sitting", [], |row| row.get(0)));
            assert_eq!(
                &BTreeSet::from_iter(stored) - &truth.given,
                spared,
                "seed {seed}"
            );
        }
        assert!(books.iter().all(|book| *book == books[0]), "seed {seed}");
        assert_eq!(
            &BTreeSet::from_iter(books[0].iter().map(|mark| mark.2)) - &truth.given,
            spared,
            "seed {seed}"
        );
        (kept, gone) = (
            kept + spared.len(),
            gone + truth.sittings.len() - truth.given.len() - spared.len(),
        );
    }
    assert!(kept > 50 && gone > 5, "{kept} and {gone}");
}
