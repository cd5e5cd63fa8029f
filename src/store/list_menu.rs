//! Which lists are on the menu. It is worked out each time, so a merge can bring a list back.

use std::collections::{HashMap, HashSet};

use super::database::Store;
use super::ids::{ListId, TestId};
use super::lists::ListName;

impl Store {
    /// The newest first. A list that was replaced stays only while it has marks that no later one shows.
    pub fn lists_on_the_menu(&mut self) -> Vec<ListName> {
        let mut lists = self.lists();
        let successors: HashMap<ListId, Vec<ListId>> = lists
            .iter()
            .map(|list| (list.id, successors_of(list, &lists)))
            .collect();
        let needed = self.lists_that_marks_need(&successors);
        lists.retain(|list| {
            let is_wanted =
                !list.is_removed && (successors[&list.id].is_empty() || needed.contains(&list.id));
            // One that came from release 1.0 without its words waits for its file.
            is_wanted && (list.has_words || self.file_of(list.id).is_some())
        });
        lists
    }

    /// For each test of a list that was replaced, the last of that list's successors to ask it, or else itself.
    fn lists_that_marks_need(
        &mut self,
        successors: &HashMap<ListId, Vec<ListId>>,
    ) -> HashSet<ListId> {
        let mut needed = HashSet::new();
        if successors.values().all(Vec::is_empty) {
            return needed;
        }
        let mut tests: HashMap<ListId, Vec<(TestId, String)>> = HashMap::new();
        for sitting in self.one_sitting_of_each_kind() {
            let asks_it = |id: &&ListId| {
                let own = tests
                    .entry(**id)
                    .or_insert_with(|| self.list(**id).unwrap_or_default().tests());
                own.iter().any(|(test, _)| *test == sitting.test)
            };
            let mut later = successors.get(&sitting.list).into_iter().flatten();
            needed.insert(later.rfind(asks_it).copied().unwrap_or(sitting.list));
        }
        needed
    }
}

/// The list that replaced this one, the list that replaced that, and so on.
fn successors_of(list: &ListName, all: &[ListName]) -> Vec<ListId> {
    let (mut chain, mut last) = (Vec::new(), list);
    while let Some(next) = all.iter().find(|other| Some(other.id) == last.replaced_by) {
        // Two computers can each have replaced one list with the other. Then both stay.
        if next.id == list.id {
            return Vec::new();
        } else if chain.contains(&next.id) {
            break;
        }
        chain.push(next.id);
        last = next;
    }
    chain
}
