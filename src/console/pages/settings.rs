//! The settings, and the commands by which the pause menu and single keys change them too.

use super::bindings::bindings;
use super::menu::Menu;
use super::name::NamePage;
use super::view::choose_view;
use crate::console::command::{Command, Item, Kind, Nav};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::records::{Assist, Settings};
use crate::sound::LOUDEST;
use crate::time::Cap;
use clap::ValueEnum;

pub fn settings() -> Menu {
    Menu::new(Kind::Plain, |cx| Card::new("Settings", 36, cx.size), items)
}

pub fn change_cap(nav: Nav) -> Command {
    Command::change(move |it| it.cap = Cap::ALL[nav.slide(it.cap as usize, Cap::ALL.len())])
}

pub fn toggle_mute() -> Command {
    Command::change(|it| it.mute ^= true)
}

pub fn cap_item(cx: &Context, nav: Nav) -> Item {
    Item::option("Frame rate", format!("{} Hz", cx.settings().cap.hertz()), change_cap(nav))
}

pub fn sound_item(cx: &Context) -> Option<Item> {
    cx.devices.audible.then(|| Item::switch("Sound", !cx.settings().mute, toggle_mute()))
}

pub fn watchers_item(cx: &Context) -> Option<Item> {
    cx.player
        .visit
        .lobby
        .as_ref()
        .map(|_| switch(cx, "Allow watchers", |it| &mut it.allow_watchers))
}

fn switch(cx: &Context, label: &str, setting: fn(&mut Settings) -> &mut bool) -> Item {
    Item::switch(
        label,
        *setting(&mut cx.settings().clone()),
        Command::change(move |it| *setting(it) ^= true),
    )
}

/// An item for one of several values, whose command is to choose the one that `nav` leads to.
fn choice<T: ValueEnum + PartialEq>(
    label: &str,
    now: T,
    nav: Nav,
    choose: impl FnOnce(T) -> Command,
) -> Item {
    let all = T::value_variants();
    let next =
        all[nav.cycle(all.iter().position(|each| *each == now).unwrap_or(0), all.len())].clone();
    Item::option(label, now.to_possible_value().unwrap_or_default().get_name(), choose(next))
}

fn assist() -> Menu {
    let card = |cx: &Context| {
        let text = "Levels that you clear with an assist count, and the run is practice. \
                    Lives change with the next level or a restart.";
        Card::new("Assist", 44, cx.size).with_text(text)
    };
    Menu::new(Kind::Plain, card, |cx, nav| {
        let (speeds, speed) = (Assist::SPEEDS, cx.settings().assist.speed);
        let next = speeds[nav
            .slide(speeds.partition_point(|&it| it < speed).min(speeds.len() - 1), speeds.len())];
        vec![
            Item::option(
                "Game speed",
                format!("{speed}%"),
                Command::change(move |it| it.assist.speed = next),
            ),
            switch(cx, "Endless lives", |it| &mut it.assist.endless_lives),
            Item::new("Back", Command::Close),
        ]
    })
}

fn volume_item(cx: &Context, nav: Nav) -> Item {
    let (volume, most) = (usize::from(cx.settings().volume.min(LOUDEST)), usize::from(LOUDEST));
    let bar = "█".repeat(volume) + &"░".repeat(most - volume);
    Item::option(
        "Volume",
        bar,
        Command::change(move |it| it.volume = nav.slide(volume, most + 1) as u8),
    )
}

fn items(cx: &Context, nav: Nav) -> Vec<Item> {
    let settings = cx.settings();
    let mut large = switch(cx, "Large windows", |it| &mut it.large_pixels);
    large.row.value = if settings.large_pixels { "larger pixels" } else { "more stage" }.into();
    let mut items = vec![
        cap_item(cx, nav),
        choice("View", settings.view, nav, |view| choose_view(cx, view)),
        choice("Colours", settings.colors, nav, |colors| {
            Command::change(move |it| it.colors = colors)
        }),
        large,
        choice("Ghost", settings.ghost, nav, |ghost| Command::change(move |it| it.ghost = ghost)),
    ];
    if let Some(sound) = sound_item(cx) {
        let (music, rumble) =
            (switch(cx, "Music", |it| &mut it.music), switch(cx, "Rumble", |it| &mut it.rumble));
        items.extend([sound, volume_item(cx, nav), music, rumble]);
    }
    items.push(switch(cx, "Sticky keys", |it| &mut it.sticky_keys));
    items.push(switch(cx, "Reduce motion", |it| &mut it.reduce_motion));
    items.extend(watchers_item(cx));
    if cx.player.visit.badge.is_some() {
        items.extend([
            switch(cx, "Show me in the lobby", |it| &mut it.listed),
            switch(cx, "Invitations", |it| &mut it.invitations),
        ]);
    }
    let draft = cx.player.own_name().as_str().chars().collect();
    items.extend([
        Item::new("Assist", Command::open(assist())).noting(if settings.assist == Assist::NONE {
            "off"
        } else {
            "on"
        }),
        Item::new("Controls", Command::open(bindings())),
        Item::new("Name", Command::open(NamePage { draft })).noting(cx.player.name().as_str()),
        Item::new("Back", Command::Close),
    ]);
    items
}
