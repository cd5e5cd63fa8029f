//! A menu in plain mode: numbered lines, answered with a number or a name.

use super::speech::with_a_full_stop;
use crate::language::{american, listed, starts_like, tr};
use crate::rules::text::{clean, excerpt};
use crate::ui::{Item, Menu, Question};

/// The home menu is heard often, so it goes without explanations.
pub fn line(number: usize, item: &Item, menu: &Menu, is_spoken: bool) -> String {
    let label = item
        .spoken
        .clone()
        .filter(|_| is_spoken)
        .unwrap_or(item.label());
    match item.about.is_empty() || menu.page.is_none() && !item.has_news {
        true => format!("{number}. {label}"),
        false => format!("{number}. {label}. {}", with_a_full_stop(&item.about)),
    }
}

pub fn question(menu: &Menu) -> Question {
    Question::Line(match menu.page {
        Some(_) => tr!("Type a number or a name, or just Enter to go back"),
        None => tr!("Type a number or a name, or just Enter to play"),
    })
}

/// The places of the items that `answer` could mean.
pub fn find(answer: &str, items: &[Item]) -> Vec<usize> {
    let wanted = american(&clean(answer));
    let number = wanted.trim_end_matches('.').parse().unwrap_or(0);
    if (1..=items.len()).contains(&number) {
        return vec![number - 1];
    }
    if let Some(exact) = items.iter().position(|item| american(&item.name) == wanted) {
        return vec![exact];
    }

    let mut places: Vec<usize> = (0..items.len()).collect();
    places.retain(|&place| starts_like(&american(&items[place].label()), &wanted));
    places
}

/// For an answer that means no item, or several.
pub fn advice(answer: &str, places: &[usize], items: &[Item]) -> String {
    let typed = excerpt(answer, 30);
    if places.is_empty() {
        return tr!(
            "\"{typed}\" is not on this menu. Its numbers go from 1 to {last}.",
            typed,
            last = items.len()
        );
    }
    let names: Vec<String> = places
        .iter()
        .take(12)
        .map(|&place| items[place].name.clone())
        .collect();
    tr!(
        "\"{typed}\" fits {names}. Type more of the name.",
        typed,
        names = listed(&names)
    )
}
