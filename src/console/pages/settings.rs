//! The settings, and the commands by which the pause menu and single keys change them too.

use super::bindings::bindings;
use super::menu::Menu;
use super::name::NamePage;
use super::view::choose_view;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, Item, Nav};
use crate::machine::Look;
use crate::records::{Assist, ColorChoice, Settings};
use crate::sound::LOUDEST;
use crate::terminal::Style;
use crate::time::Cap;
use clap::ValueEnum;

pub fn settings() -> Menu {
    Menu::new(|cx| Card::new("Settings", Card::NARROW, cx.size), items)
}

pub fn change_cap(nav: Nav) -> Command {
    Command::change_settings(move |settings| {
        settings.cap = Cap::ALL[nav.slide(settings.cap as usize, Cap::ALL.len())]
    })
}

pub fn toggle_mute() -> Command {
    Command::change_settings(|settings| settings.mute = !settings.mute)
}

pub fn cap_item(cx: &Context, nav: Nav) -> Item {
    Item::option("Frame rate", format!("{} Hz", cx.settings().cap.hertz()), change_cap(nav))
}

pub fn sound_item(cx: &Context) -> Option<Item> {
    cx.devices.audible.then(|| Item::switch("Sound", !cx.settings().mute, toggle_mute()))
}

pub fn watchers_item(cx: &Context) -> Option<Item> {
    cx.player
        .config
        .is_on_server()
        .then(|| switch(cx, "Allow watchers", |settings| &mut settings.allow_watchers))
}

/// An item that turns the setting which `field` picks on and off.
fn switch(cx: &Context, label: &str, field: fn(&mut Settings) -> &mut bool) -> Item {
    let is_on = *field(&mut cx.settings().clone());
    Item::switch(label, is_on, Command::change_settings(move |settings| *field(settings) = !is_on))
}

/// An item for one of several values, whose command is to choose the one that `nav` leads to.
fn choice<T: ValueEnum + PartialEq>(
    label: &str,
    present: T,
    nav: Nav,
    choose: impl FnOnce(T) -> Command,
) -> Item {
    let values = T::value_variants();
    let index = values.iter().position(|value| *value == present).unwrap_or(0);
    let next = values[nav.cycle(index, values.len())].clone();
    Item::option(label, present.to_possible_value().unwrap_or_default().get_name(), choose(next))
}

/// It says so if this terminal cannot show the view as it was chosen.
fn view_item(cx: &Context, nav: Nav) -> Item {
    let present = cx.settings().view;
    let item = choice("View", present, nav, |view| choose_view(cx, view));
    let Style { look, fine_glyphs, .. } = cx.style();
    let name = item.row.value.clone();
    match present.glyphs().first() {
        Some(_) if look != Look::Fine => item.with_note(format!("{name}, but not here")),
        Some(&best) if best != fine_glyphs => item.with_note(format!("{name}, in sextants")),
        _ => item,
    }
}

fn colors_item(cx: &Context, nav: Nav) -> Item {
    let present = cx.settings().colors;
    let item = choice("Colours", present, nav, |colors| {
        Command::change_settings(move |settings| settings.colors = colors)
    });
    // Its name on the command line, `true`, would read as a switch here.
    if present == ColorChoice::True { item.with_note("24-bit") } else { item }
}

fn assist_card(cx: &Context) -> Card {
    let text = "Levels that you clear with an assist count, and the run is practice. \
                Lives change with the next level or a restart.";
    Card::new("Assist", Card::MEDIUM, cx.size).with_text(text)
}

fn assist_items(cx: &Context, nav: Nav) -> Vec<Item> {
    let speed = cx.settings().assist.speed;
    let count = Assist::SPEEDS.len();
    let index = Assist::SPEEDS.partition_point(|&slower| slower < speed).min(count - 1);
    let next = Assist::SPEEDS[nav.slide(index, count)];
    vec![
        Item::option(
            "Game speed",
            format!("{speed}%"),
            Command::change_settings(move |settings| settings.assist.speed = next),
        ),
        switch(cx, "Endless lives", |settings| &mut settings.assist.endless_lives),
        Item::back(),
    ]
}

fn volume_item(cx: &Context, nav: Nav) -> Item {
    let loudest = usize::from(LOUDEST);
    let volume = usize::from(cx.settings().volume).min(loudest);
    let bar = "█".repeat(volume) + &"░".repeat(loudest - volume);
    let next = nav.slide(volume, loudest + 1) as u8;
    Item::option("Volume", bar, Command::change_settings(move |settings| settings.volume = next))
}

fn items(cx: &Context, nav: Nav) -> Vec<Item> {
    let present = cx.settings();
    let large_windows = if present.large_pixels { "larger pixels" } else { "more stage" };
    let mut items = vec![
        cap_item(cx, nav),
        view_item(cx, nav),
        colors_item(cx, nav),
        switch(cx, "Large windows", |settings| &mut settings.large_pixels).with_note(large_windows),
        choice("Ghost", present.ghost, nav, |ghost| {
            Command::change_settings(move |settings| settings.ghost = ghost)
        }),
    ];
    if let Some(sound) = sound_item(cx) {
        items.extend([
            sound,
            volume_item(cx, nav),
            switch(cx, "Music", |settings| &mut settings.music),
            switch(cx, "Rumble", |settings| &mut settings.rumble),
        ]);
    }
    items.push(switch(cx, "Sticky keys", |settings| &mut settings.sticky_keys));
    items.push(switch(cx, "Reduce motion", |settings| &mut settings.reduce_motion));
    if let Some(watchers) = watchers_item(cx) {
        items.extend([
            watchers,
            switch(cx, "Show me in the lobby", |settings| &mut settings.listed),
            switch(cx, "Invitations", |settings| &mut settings.invitations),
        ]);
    }
    let assist = if present.assist == Assist::NONE { "off" } else { "on" };
    let name_page = NamePage { draft: cx.player.own_name().to_string() };
    items.extend([
        Item::new("Assist", Command::open(Menu::new(assist_card, assist_items))).with_note(assist),
        Item::new("Controls", Command::open(bindings())),
        Item::new("Name", Command::open(name_page)).with_note(cx.player.name().as_str()),
        Item::back(),
    ]);
    items
}
