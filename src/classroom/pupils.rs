//! Adding, renaming, joining and removing players.

use crate::game::Session;
use crate::language::tr;
use crate::store::{Name, Player};
use crate::ui::{Exit, Item, Page, Question, sentences};

pub fn add_class(session: &mut Session<'_>) -> Result<(), Exit> {
    session.explain(
        tr!("Add a class"),
        tr!("Type one name on each line. An empty line ends the list."),
    );
    loop {
        let names = ask_for_names(Question::Lines(tr!("Name")), session)?;
        if names.is_empty() {
            return Ok(());
        }
        for name in names {
            add(&name, session)?;
        }
    }
}

pub fn add(name: &Name, session: &mut Session<'_>) -> Result<(), Exit> {
    let news = tr!("Added: {word}", word = name.as_str());
    match session.context.store.roster().called(name) {
        Some(player) => session.save_and_say(news, |store| store.bring_back(&player)),
        None => session.save_and_say(news, |store| store.add_player(name)),
    }
    Ok(())
}

/// None for Enter alone, and several if they were pasted.
pub fn ask_for_names(question: Question, session: &mut Session<'_>) -> Result<Vec<Name>, Exit> {
    loop {
        let (typed, mut names) = (session.context.ui.ask(&question)?, Vec::new());
        for line in typed.lines().filter(|line| !line.trim().is_empty()) {
            match Name::new(line) {
                Ok(name) => names.push(name),
                Err(why) => session.say(sentences::sorry(why)),
            }
        }
        if !names.is_empty() || typed.trim().is_empty() {
            return Ok(names);
        }
    }
}

fn pick(
    title: String,
    players: Vec<Player>,
    session: &mut Session<'_>,
) -> Result<Option<Player>, Exit> {
    let options = players
        .into_iter()
        .map(|player| (Item::named(player.name()), player));
    session.choose(Some(Page::titled(title)), options, 0)
}

type Change = fn(Player, &mut Session<'_>) -> Result<(), Exit>;

pub fn change_one(session: &mut Session<'_>) -> Result<(), Exit> {
    let players = session.context.store.roster().players();
    let has_others = players.len() > 1;
    let Some(player) = pick(tr!("Which player?"), players, session)? else {
        return Ok(());
    };
    let mut options: Vec<(Item, Change)> = vec![(Item::named(tr!("Rename")), rename)];
    if has_others {
        options.push((
            Item::new(
                tr!("Join to another player"),
                tr!("For one person with two names"),
            ),
            join,
        ));
    }
    options.push((Item::named(tr!("Remove")), remove));
    if let Some(change) = session.choose(Some(Page::titled(player.name())), options, 0)? {
        change(player, session)?;
    }
    catch_up(session)
}

/// Whoever is playing may now have another name, more rounds, or no place at all.
pub fn catch_up(session: &mut Session<'_>) -> Result<(), Exit> {
    let store = &mut session.context.store;
    let playing = store.player().map(Player::id);
    let playing = playing.and_then(|id| store.roster().with_id(id));
    session.switch_to(playing)
}

fn rename(player: Player, session: &mut Session<'_>) -> Result<(), Exit> {
    session.explain(
        player.name(),
        tr!("What is the right name? Enter alone goes back."),
    );
    let Some(name) = ask_for_names(Question::Line(tr!("Name")), session)?.pop() else {
        return Ok(());
    };
    match session.context.store.roster().called(&name) {
        Some(other) if other != player && !other.is_removed() => {
            ask_to_join(player, other, session)?
        }
        _ => {
            session.save(|store| store.rename_player(&player, &name));
        }
    }
    Ok(())
}

fn join(from: Player, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut others = session.context.store.roster().players();
    others.retain(|other| *other != from);
    match pick(
        tr!("Who is {name} really?", name = from.name()),
        others,
        session,
    )? {
        Some(into) => ask_to_join(from, into, session),
        None => Ok(()),
    }
}

fn ask_to_join(from: Player, into: Player, session: &mut Session<'_>) -> Result<(), Exit> {
    let question = tr!(
        "Join {from} to {into}?",
        from = from.name(),
        into = into.name()
    );
    let outcome = tr!(
        "{into} will have the rounds and tests of both. The menu cannot part them again.",
        into = into.name()
    );
    if session.confirm(question, outcome)? {
        session.save(|store| store.join_players(&from, &into));
    }
    Ok(())
}

fn remove(player: Player, session: &mut Session<'_>) -> Result<(), Exit> {
    let question = tr!("Remove {name} from the menu?", name = player.name());
    let outcome = tr!("Nothing is deleted. Adding the same name again brings the record back.");
    if session.confirm(question, outcome)? {
        session.save(|store| store.remove_players(&[player]));
    }
    Ok(())
}
