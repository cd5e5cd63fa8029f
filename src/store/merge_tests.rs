//! Three computers, on which pupils are added, renamed, joined, removed and erased by wrong clocks.

use std::collections::BTreeSet;
use std::fs;

use chrono::TimeDelta;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::connection::rows;
use super::ids::{PlayerId, SittingId};
use super::{Access, Corrections, Name, Sitting, Store};
use crate::language::Language;
use crate::rules::Entry;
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
            3 if pupil != other => store.join_players(pupil, other),
            4 => store.remove_players(std::slice::from_ref(pupil)),
            5 | 6 if !removed.is_empty() => {
                truth.erased.extend(removed[0].rows().map(|row| row.id));
                store.erase_players(&removed[..1])
            }
            7 if let Some(sitting) = store
                .sittings_of(Some(pupil), &Corrections::default())
                .pop() =>
            {
                truth.given.insert(sitting.id);
                store.give_sitting(&sitting, other)
            }
            _ => {
                let list = store.keep_typed("Week", vec![Entry::bare("owl")]).unwrap();
                let mut sitting = Sitting::new(
                    list.id(),
                    String::new(),
                    list.entries(),
                    Language::english(),
                    store.clock.today(),
                );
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

    /// Of every pupil, removed or not.
    fn marks(&mut self) -> Vec<(String, bool, SittingId, usize, usize)> {
        let mut marks = Vec::new();
        for pupil in self.store.roster().all {
            for sitting in self
                .store
                .sittings_of(Some(&pupil), &Corrections::default())
            {
                marks.push((
                    pupil.name().into(),
                    pupil.is_removed(),
                    sitting.id,
                    sitting.attempt,
                    sitting.mark().right,
                ));
            }
        }
        marks
    }
}

#[test]
fn every_order_of_merges_gives_the_same_marks_and_only_an_erased_pupils_sittings_go() {
    let (mut kept, mut gone) = (0, 0);
    for seed in 0..12 {
        let (mut rng, mut truth) = (rng(seed), Truth::default());
        let mut computers = [(); 3].map(|()| Computer::new());
        for _ in 0..45 {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..3));
            if rng.random_ratio(1, 5) {
                let copy = computers[other].store.copy().unwrap();
                computers[one].take_in(&copy);
            } else {
                computers[one].do_something(&mut truth, &mut rng);
            }
        }
        let copies = computers
            .each_mut()
            .map(|computer| computer.store.copy().unwrap());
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
