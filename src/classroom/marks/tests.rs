use std::collections::BTreeSet;

use chrono::NaiveDate;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::mark_book::MarkBook;
use crate::environment::Clock;
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::tests::rng;
use crate::store::{Access, ListId, Name, Sitting, Store};

/// A sitting as a teacher would write it down: who sat which list, and each verdict.
struct Line {
    pupil: String,
    list: ListId,
    /// As they were before any correction.
    asked: Vec<String>,
    verdicts: Vec<bool>,
    words: usize,
    counts: bool,
}

#[test]
fn no_mark_changes_except_by_the_teachers_overruling() {
    for seed in 0..6 {
        let (mut rng, folder) = (rng(seed), tempfile::tempdir().unwrap());
        let mut store = Store::open(
            &crate::tests::environment_in(folder.path()),
            Access::ReadAndWrite,
        );
        let mut lists = ["owl wren hawk", "owl knee", "wren knee owl yacht"].map(|words| {
            store
                .keep_typed(words, words.split(' ').map(Entry::bare).collect())
                .unwrap()
        });
        let mut paper = Vec::<Line>::new();
        for step in 0..60 {
            let name = format!("Pupil {step}");
            if store.roster().players().len() < 3 {
                store.add_player(&Name::new(&name).unwrap()).unwrap();
                continue;
            }
            let players = store.roster().players();
            let [pupil, other] = [(); 2].map(|()| players.choose(&mut rng).unwrap());
            let list = &mut lists[rng.random_range(0..3)];
            let mut own: Vec<&mut Line> = paper
                .iter_mut()
                .filter(|line| line.pupil == pupil.name())
                .collect();
            match rng.random_range(0..12) {
                0 => {
                    store
                        .rename_player(pupil, &Name::new(&name).unwrap())
                        .unwrap();
                    own.iter_mut().for_each(|line| line.pupil.clone_from(&name));
                }
                1 if pupil != other => {
                    store.join_players(pupil, other).unwrap();
                    own.iter_mut()
                        .for_each(|line| line.pupil = other.name().into());
                }
                2 => store.remove_players(std::slice::from_ref(pupil)).unwrap(),
                3 | 4 => {
                    let mut line = list.lines().choose(&mut rng).unwrap().clone();
                    line.is_played = rng.random();
                    line.entry.text.push('s');
                    store.edit_list(list, vec![line]).unwrap();
                }
                5 => {
                    store
                        .choose_for_list(list, |choices| choices.name = name)
                        .unwrap();
                    store.show_list(list, rng.random()).unwrap();
                }
                6 | 7 if !own.is_empty() => {
                    let place = rng.random_range(0..own.len());

                    let sitting = &store.sittings_of(Some(pupil))[place];
                    if rng.random() {
                        store.overrule(sitting, 0).unwrap();
                        own[place].verdicts[0] ^= true;
                    } else {
                        store.switch_sitting(sitting).unwrap();
                        own[place].counts ^= true;
                    }
                }
                _ => {
                    let mut sitting = Sitting::new(
                        list.id,
                        String::new(),
                        list.entries(),
                        Language::english(),
                        NaiveDate::default(),
                    );
                    sitting.set_places(list.places_of(&list.entries()));
                    sitting.begin(Clock::default(), 0);
                    let words = sitting.answers.len();
                    let verdicts: Vec<bool> = (0..rng.random_range(1..=words))
                        .map(|_| rng.random())
                        .collect();
                    store.switch_to(Some(pupil.clone()));
                    for (answer, &verdict) in sitting.answers.iter_mut().zip(&verdicts) {
                        (answer.typed, answer.was_marked_right) = (Some("typed".into()), verdict);
                    }
                    store.save_sitting(&sitting).unwrap();
                    paper.push(Line {
                        pupil: pupil.name().into(),
                        list: list.id,
                        asked: sitting
                            .answers
                            .iter()
                            .map(|answer| answer.entry.text.trim_end_matches('s').into())
                            .collect(),
                        verdicts,
                        words,
                        counts: true,
                    });
                }
            }
            let counting: Vec<&Line> = paper.iter().filter(|line| line.counts).collect();
            let book = MarkBook::read(&mut store).unwrap();
            assert_eq!(book.sittings().len(), counting.len());
            for (place, (line, (player, sitting))) in
                counting.iter().zip(book.sittings()).enumerate()
            {
                let is_same = |other: &&&Line| {
                    other.pupil == line.pupil
                        && other.asked.iter().collect::<BTreeSet<_>>()
                            == line.asked.iter().collect()
                };
                let attempt = counting[..=place].iter().filter(is_same).count();
                let right = line.verdicts.iter().filter(|&&is_right| is_right).count();
                assert_eq!(
                    (
                        player.as_ref().unwrap().name(),
                        sitting.list,
                        super::mark_book::numbers_of(sitting)
                    ),
                    (
                        line.pupil.as_str(),
                        line.list,
                        [right, line.verdicts.len(), line.words, attempt]
                    ),
                    "seed {seed}, step {step}"
                );
            }
        }
    }
}
