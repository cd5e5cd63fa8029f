//! The mark book's menu, and a pupil's answers, where the teacher has the last word.

use super::mark_book::{MarkBook, name_or_none};
use super::report::{out_of, verdict, with_retakes};
use super::spreadsheet;
use crate::game::{Action, Session};
use crate::language::{labeled, tr};
use crate::store::{Answer, Player, Sitting};
use crate::ui::{Exit, Item, Page, spelled_with_capitals};

pub fn show(session: &mut Session) -> Result<(), Exit> {
    session.context.store.check_whole_file()?;
    let options = [
        (
            Item::named(tr!("Every pupil and test")),
            Action::Do(show_the_book),
        ),
        (
            answers_item(),
            Action::Do(|session| show_answers(|_| true, session)),
        ),
        (Item::named(tr!("Save as a spreadsheet")), Action::Do(save)),
    ];
    while let Some(action) = session.pick(tr!("Mark book"), options.clone())? {
        action.run(session)?;
    }
    Ok(())
}

pub fn answers_item() -> Item {
    Item::new(
        tr!("A pupil's answers"),
        tr!("Change a verdict, or move a test"),
    )
}

fn show_the_book(session: &mut Session) -> Result<(), Exit> {
    let pages = MarkBook::read(&mut session.context.store)?.pages(session.context.today());
    session.browse(&tr!("Mark book"), &pages)
}

fn save(session: &mut Session) -> Result<(), Exit> {
    let sheets = spreadsheet::of_marks(&MarkBook::read(&mut session.context.store)?);
    spreadsheet::save(&sheets, session)
}

pub fn show_answers(
    is_wanted: impl Fn(&Sitting) -> bool,
    session: &mut Session,
) -> Result<(), Exit> {
    let mut book = MarkBook::read(&mut session.context.store)?;
    for (_, sittings) in &mut book.pupils {
        sittings.retain(&is_wanted);
    }
    let tested = book
        .pupils
        .iter()
        .filter(|(_, sittings)| !sittings.is_empty());
    let options = tested.map(|pupil| (Item::person(&name_or_none(&pupil.0)), pupil));
    let Some((player, sittings)) = session.pick(tr!("Which player?"), options)? else {
        return Ok(());
    };
    let options = sittings.iter().rev().map(|sitting| {
        let item = Item::named(book.name_of(sitting)).with_news(when(sitting));
        (item.set_to(standing(sitting)), sitting)
    });
    let chosen = match &sittings[..] {
        [only] => Some(only),
        _ => session.pick(tr!("Which test?"), options)?,
    };
    match chosen {
        Some(sitting) => review(player, &book.name_of(sitting), sitting.clone(), session),
        None => Ok(()),
    }
}

fn when(sitting: &Sitting) -> String {
    format!("{} {}", sitting.day, sitting.time)
        .trim_end()
        .into()
}

fn standing(sitting: &Sitting) -> String {
    let mark = with_retakes(&[sitting.mark()], out_of);
    match sitting.attempt {
        _ if sitting.is_set_aside => tr!("{mark}, set aside", mark),
        1 => mark,
        _ => tr!("{mark}, a retake", mark),
    }
}

#[derive(Clone, Copy)]
enum Row {
    Answer(usize),
    SetAside,
    Give,
}

fn review(
    player: &Option<Player>,
    test: &str,
    mut sitting: Sitting,
    session: &mut Session,
) -> Result<(), Exit> {
    let mut arrow = 0;
    loop {
        let title = labeled(
            &format!("{}, {test}", name_or_none(player)),
            &standing(&sitting),
        );
        let advice = tr!(
            "Taken {when}. Choose a word to change its verdict.",
            when = when(&sitting)
        );
        match session.choose_again(Page::saying(title, advice), rows(&sitting), &mut arrow)? {
            Some(Row::Answer(place)) if session.save(|store| store.overrule(&sitting, place)) => {
                sitting.answers[place].overruled = sitting.answers[place].other_verdict();
            }
            Some(Row::SetAside) if session.save(|store| store.switch_sitting(&sitting)) => {
                sitting.is_set_aside = !sitting.is_set_aside;
            }
            Some(Row::Give) => return give(&sitting, player, session),
            Some(_) => {}
            None => return Ok(()),
        }
    }
}

fn rows(sitting: &Sitting) -> Vec<(Item, Row)> {
    let items = sitting.answers.iter().map_while(item_for);
    let mut rows: Vec<(Item, Row)> = items.zip((0..).map(Row::Answer)).collect();
    let set_aside = if sitting.is_set_aside {
        tr!("Count this test again")
    } else {
        tr!("Set this test aside")
    };
    rows.push((Item::named(set_aside), Row::SetAside));
    rows.push((
        Item::named(tr!("Give this test to another pupil")),
        Row::Give,
    ));
    rows
}

fn give(sitting: &Sitting, from: &Option<Player>, session: &mut Session) -> Result<(), Exit> {
    let mut others = session.context.store.roster().players();
    others.retain(|other| Some(other) != from.as_ref());
    let options = others
        .into_iter()
        .map(|other| (Item::person(other.name()), other));
    if let Some(player) = session.pick(tr!("Who really took it?"), options)? {
        let news = tr!("The test is now {name}'s.", name = player.name());
        session.save_and_say(news, |store| store.give_sitting(sitting, &player));
    }
    Ok(())
}

/// Makes a menu row of an answer, or returns `None` if the word has not been answered.
fn item_for(answer: &Answer) -> Option<Item> {
    let typed = answer.typed.as_ref()?;
    let mut verdict = verdict(answer.is_right());
    if answer.is_right() != answer.was_marked_right {
        verdict = tr!("{verdict}, by the teacher", verdict);
    }
    let with = |spelling: &str| match typed {
        _ if typed.is_empty() || *typed == answer.entry.text => verdict.clone(),
        _ => format!("{verdict} ({spelling})"),
    };
    let mut item = Item::named(&answer.entry.text).set_to(with(typed));
    item.spoken = Some(labeled(
        &answer.entry.text,
        &with(&spelled_with_capitals(typed)),
    ));
    Some(item)
}
