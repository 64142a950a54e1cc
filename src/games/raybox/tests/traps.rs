//! Traps, their gates and their upheavals, and geysers.

use super::*;

/// A room behind a trap gate, with a key between a rift behind it and a rift beyond.
fn trapped(traps: &str, mode: &'static Mode) -> Result<Raybox, Fault> {
    let text = format!(
        "game: raybox\nformat: 1\ntraps: {traps}\n\
         ################\n###.......0..###\nX>-\"....R...\"_.#\n###..........###\n################"
    );
    start(&Level::parse(&text)?, &Setup::new(1, mode, *mode.seats.start()))
}

fn spring(mut game: Raybox) -> Raybox {
    while !game.rules.traps.is_empty() {
        hold(&mut game, Button::Up, 1);
    }
    game
}

fn sprung(traps: &str) -> Raybox {
    spring(armed(trapped(traps, SOLO).unwrap(), Weapon::Blaster))
}

fn is_gate_shut(game: &Raybox) -> bool {
    game.rules.maze.is_solid(Point::new(2, 2))
}

fn kill_all(game: &mut Raybox) {
    for monster in &mut game.rules.monsters {
        monster.wound(u32::MAX, Vector::ZERO);
    }
}

#[test]
fn a_wave_steps_out_behind_the_player_after_a_warning() {
    let mut game = sprung("R C");
    assert!(says(&game, "BEHIND YOU >>>") || says(&game, "<<< BEHIND YOU"));
    wait(&mut game, RIFT_WARNING - 2);
    assert!(game.rules.monsters.is_empty());
    wait(&mut game, 2);
    assert_eq!(game.rules.monsters[0].at.square(), Point::new(3, 2));
}

#[test]
fn the_gate_stays_shut_until_the_last_wave_is_dead() {
    let mut game = sprung("R CC EE");
    for kind in [MonsterKind::Crab, MonsterKind::Eye] {
        wait(&mut game, RIFT_WARNING + 2);
        assert!(is_gate_shut(&game));
        assert_eq!(game.rules.living_monsters().filter(|monster| monster.kind == kind).count(), 2);
        kill_all(&mut game);
    }
    wait(&mut game, 40);
    assert!(!is_gate_shut(&game));
    assert_eq!(game.rules.tally()[0].count, TallyCount::Things { done: 4, total: 4 });
}

#[test]
fn a_long_wait_opens_the_gate_and_a_partner_is_never_shut_out() {
    let mut patient = sprung("R T");
    wait(&mut patient, 100 + LONGEST_AMBUSH);
    let mut pair = spring(trapped("R T", COOP).unwrap());
    wait(&mut pair, 100);
    assert_eq!([&patient, &pair].map(is_gate_shut), [false; 2]);
}

fn die(game: &mut Raybox) {
    game.rules.players[0].health = 0;
    wait(game, DYING_TIME + 2);
}

#[test]
fn a_player_who_dies_in_a_trap_comes_back_inside_it_to_face_the_rest() {
    let mut game = sprung("R dark CC EE");
    wait(&mut game, RIFT_WARNING + 2);
    die(&mut game);
    wait(&mut game, 30);
    assert!(game.rules.players[0].is_alive() && is_gate_shut(&game) && !game.rules.has_power());
    assert_eq!(game.rules.living_monsters().filter(|crab| crab.is_awake()).count(), 2);
    kill_all(&mut game);
    wait(&mut game, RIFT_WARNING + 2);
    assert!(game.rules.living_monsters().map(|eye| eye.kind).eq([MonsterKind::Eye; 2]));
    kill_all(&mut game);
    wait(&mut game, 40);
    die(&mut game);
    assert_eq!(game.rules.players[0].at.square(), Point::new(1, 2));
}

#[test]
fn no_death_shortens_the_escape_from_meltdown() {
    // The lever can be reached from the floor before it, and from the gateway before that.
    for x in [30, 31] {
        let (_, mut game) = built_in(SOLO, 1).find(|(name, _)| name == "Meltdown").unwrap();
        let lever = Point::new(32, 8);
        let gate = game.rules.maze.doors.iter_mut().find(|door| door.square == Point::new(30, 8));
        gate.unwrap().open_for = DOOR_WAIT;
        game.rules.monsters.clear();
        wait(&mut game, 30);
        game.rules.players[0].move_to(Spawn { square: Point::new(x, 8), angle: Angle::QUARTER });
        hold(&mut game, USE, 1);
        assert!(game.rules.is_quaking);
        for is_trap_over in [false, true] {
            if is_trap_over {
                game.rules.end_fight(&mut Events::ignored());
            }
            game.rules.players[0].at = Vector::centre_of(Point::new(7, 9));
            die(&mut game);
            assert!((game.rules.players[0].at.square() - lever).manhattan_length() <= 3, "{x}");
        }
    }
}

#[test]
fn darkness_a_flood_and_a_tipped_floor_last_as_long_as_the_fight() {
    let changes = |game: &Raybox| {
        let tile = |x| game.rules.maze.tile(Point::new(x, 1));
        [!game.rules.has_power(), tile(8) == Tile::Pool, tile(4) == Tile::Vortex]
    };
    for (index, word) in ["dark", "flood", "tip"].into_iter().enumerate() {
        let mut game = sprung(&format!("R {word} T"));
        assert!(matches!(game.show.effects.players[0].notice, Some(Notice::Banner { .. })));
        wait(&mut game, FLOOD_SQUARES * FLOOD_INTERVAL);
        assert_eq!(changes(&game), [0, 1, 2].map(|other| other == index), "{word}");
        kill_all(&mut game);
        wait(&mut game, 2);
        assert_eq!(changes(&game), [false; 3], "{word}");
    }
}

#[test]
fn walls_open_for_good_and_a_quake_catches_whoever_stands_still() {
    let mut game = spring(trapped("r walls quake", SOLO).unwrap());
    assert!(wait(&mut game, QUAKE_INTERVAL + ERUPTION_WARNING).has(Sound::Hurt));
    assert!(!game.rules.maze.is_solid(Point::new(13, 2)));
}

#[test]
fn a_geyser_warns_and_then_burns_players_and_monsters() {
    let mut game = hall(">}T");
    game.rules.monsters[0].state = State::Recovering { ticks_left: 0 };
    while game.rules.eruptions.is_empty() {
        wait(&mut game, 1);
    }
    assert!(says(&game, "!! MOVE !!"));
    wait(&mut game, ERUPTION_WARNING - 1);
    assert_eq!(game.rules.monsters[0].health, MonsterKind::Turret.spec().health - ERUPTION_HITS);
    let mut alone = hall(">}.");
    assert!(wait(&mut alone, GEYSER_PERIOD + ERUPTION_WARNING).has(Sound::Hurt));
}

#[test]
fn a_faulty_trap_is_explained() {
    for (traps, expected) in [
        ("B CC", "the grid has no `B` to spring this trap"),
        ("CC", "a trap starts with an item's or a lever's tile, not `CC`"),
        ("R W", "`W` is not a wave of lesser monsters"),
        ("R C, R darkness", "`darkness` is not a wave of lesser monsters"),
        ("R dark", "last as long as a trap's waves"),
        ("R CCCCCCCCC", "a wave has at most 8 monsters"),
    ] {
        let fault = trapped(traps, SOLO).err().unwrap().to_string();
        assert!(fault.starts_with("3:") && fault.contains(expected), "{fault}");
    }
    let level = Level::parse("game: raybox\nformat: 1\ntraps: R C\n####\n#>RX\n####").unwrap();
    assert!(start(&level, &Setup::solo(1)).err().unwrap().to_string().contains("needs a rift"));
}

#[test]
fn every_built_in_trap_has_a_rift_for_its_waves() {
    for (name, mut game) in built_in(SOLO, 1) {
        game.rules.unlocks = Unlocks::ALL;
        for trap in game.rules.traps.iter().filter(|trap| !trap.waves.is_empty()) {
            let square = match trap.trigger {
                Trigger::Item(kind) => {
                    game.rules.items.iter().find(|item| item.kind == kind).unwrap().at.square()
                }
                Trigger::Lever(lever) => {
                    game.rules.maze.find(Tile::Wall(Wall::Lever(lever))).unwrap()
                }
            };
            assert!(!game.rules.rifts_round(square).is_empty(), "{name}");
        }
    }
}

#[test]
fn in_sunset_court_the_eyes_fall_out_with_the_crabs_if_the_player_holds_fire() {
    for seed in 0..4 {
        let mut game = armed(built_in(SOLO, seed).nth(1).unwrap().1, Weapon::Blaster);
        let key = game.rules.items.iter().find(|item| matches!(item.kind, ItemKind::Key(_)));
        game.rules.players[0].at = key.unwrap().at;
        wait(&mut game, 600);
        assert!(game.rules.players[0].stats.score > KEY_POINTS, "seed {seed}");
    }
}

#[test]
fn in_the_powder_store_one_shot_clears_the_barracks() {
    let (_, mut game) = built_in(SOLO, 1).nth(2).unwrap();
    game.rules.players[0].move_to(Spawn { square: Point::new(19, 5), angle: Angle::QUARTER });
    hold(&mut game, FIRE, 1);
    assert!(!wait(&mut game, 150).has(Sound::Hurt));
    assert!(game.rules.living_monsters().all(|monster| monster.at.square().x < 19));
}
