use crate::support::*;
use puzzlebox::Headless;

fn name_the_host(game: &mut Headless) {
    game.click("Settings");
    game.click("Page address");
    game.paste("example.org/box/");
    game.keys("Escape");
}

#[test]
fn only_a_web_address_makes_a_link() {
    for (typed, start) in [
        ("example.org/our box/#old", "https://example.org/our%20box/#"),
        ("http://library:8000", "http://library:8000#"),
        ("my school page", ""),
        ("school", ""),
        ("https://", ""),
    ] {
        let mut game = opened("screen=settings");
        game.click("Page address");
        game.paste(typed);
        game.visit("hanoi:1");
        game.keys("q");
        let check = if start.is_empty() { "" } else { "check=35b73021&" };
        assert_eq!(game.status(), format!("Share: {start}{check}hanoi:1:A"));
    }
}

#[test]
fn the_qr_code_holds_a_link_that_opens_the_same_board() {
    let ids = [
        "slide:4x4@1",
        "words:dirs=8,show=clues,own=polar_bear~big_%26_white+niño~child+熊猫~panda@1",
        "link:4x2:AB.A/..B.",
        "hanoi@1",
        "queens@1",
    ];
    for (id, (width, height, density)) in ids.into_iter().zip(SCREENS.into_iter().skip(1)) {
        let mut game = opened(id);
        let address = game.address().to_owned();
        game.click("Share");
        name_the_host(&mut game);
        game.resize(width, height, density);
        game.settle();
        let link = scan(width as usize, &game.pixels());
        assert!(link.starts_with("https://example.org/box/#"), "{link}");
        game.click("Copy link");
        game.click("Copy ID");
        let copied = game.take_handed_over();
        assert_eq!(copied[0], link);
        for text in copied {
            let mut other = opened("");
            other.click("Open ID");
            other.paste(&text);
            other.keys("Enter");
            assert_eq!(other.address(), address);
        }
    }
}

#[test]
fn an_id_can_be_typed_and_mended_and_may_be_simon_tathams() {
    let mut game = opened("");
    game.keys("o 2 x 2 : 1 , 2 , 0 , 2 Enter");
    game.expect("2 is repeated");
    game.keys("Backspace 3 Enter");
    assert_eq!(game.address(), "slide:2x2:1,2,0,3");
}

#[test]
fn a_phone_photo_is_turned_upright() {
    use image::ImageEncoder;
    // Red on the left, and a note that it must be turned a quarter clockwise, which puts red on top.
    let photo = image::RgbImage::from_fn(1200, 800, |x, _| {
        image::Rgb(if x < 600 { [255, 0, 0] } else { [0, 0, 255] })
    });
    let mut file = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
    encoder
        .set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into())
        .unwrap();
    encoder
        .write_image(&photo, 1200, 800, image::ExtendedColorType::Rgb8)
        .unwrap();
    let mut game = opened("slide:3x3:1,2,3,4,5,6,7,0,8");
    game.drop_file("photo.jpg", &file);
    game.settle();
    let screen = image::RgbaImage::from_raw(1280, 720, game.pixels()).unwrap();
    let [top_right, bottom_left] = [(800, 170), (400, 560)].map(|(x, y)| screen.get_pixel(x, y).0);
    assert!(
        top_right[0] > 240 && bottom_left[2] > 240,
        "{top_right:?} {bottom_left:?}"
    );
    let is_numbered = (315..370).any(|x| (30..70).any(|y| screen.get_pixel(x, y).0 == [255; 4]));
    assert!(is_numbered, "the plain red tiles look alike");
    game.drop_file("cut.png", b"\x89PNG\r\n\x1a\n");
    game.settle();
    game.expect("not a whole PNG or JPEG");
}

#[test]
fn each_screen_of_the_menu_has_a_link() {
    for label in ["Today's five", "Unfinished", "Scores", "Open ID", "Teacher", "Settings"] {
        let mut game = opened("");
        game.click(label);
        let mut other = opened(game.address());
        assert!(
            game.address().starts_with("screen=") && other.status() == game.status(),
            "{label}"
        );
        other.click("Back");
        assert_eq!(other.address(), "");
    }
    opened("screen=shop").expect("there is no screen \"shop\"; try today, unfinished");
}

#[test]
fn a_board_too_large_for_the_screen_is_refused_where_it_was_typed() {
    let mut game = opened("screen=open");
    game.paste("hanoi:30");
    game.keys("Enter");
    assert!(
        game.status().starts_with("The screen takes 1 to 16 disks"),
        "{}",
        game.status()
    );
}

#[test]
fn a_bad_links_message_does_not_follow_to_a_good_one() {
    let mut game = opened("lesson=nope");
    game.wait(0.1);
    game.expect("is not a lesson");
    game.visit("lesson=recursion");
    assert!(!game.status().contains("nope"), "{}", game.status());
}

/// Opens Share from the screen that `game` is on, and copies the link and the ID.
fn shared(game: &mut Headless) -> Vec<String> {
    game.keys("q");
    name_the_host(game);
    game.click("Copy link");
    game.click("Copy ID");
    game.take_handed_over()
}

#[test]
fn a_board_with_answers_to_hide_is_packed_everywhere() {
    for id in [
        "words:4x2,show=clues:CATX/XDOG:CAT~purrs,DOG~barks",
        "words:4x2,message=xx:CATX/XDOG:CAT,DOG",
    ] {
        let mut game = opened(id);
        let address = game.address().to_owned();
        assert!(address.starts_with("packed="), "{address}");
        assert_eq!(run(&["new", &address, "--json"]).json()[0]["id"], id);
        for text in shared(&mut game) {
            assert!(text.ends_with(&address), "{text}");
            assert_eq!(opened(&text).address(), address);
        }
        assert!(!game.status().contains("CAT"), "{}", game.status());

        let mut game = opened(id);
        game.keys("l");
        assert!(game.address().starts_with("packed=") && game.address() != address);
        assert_eq!(opened(game.address()).status(), game.status());
    }
    assert_eq!(opened("words:3x1:CAT:CAT").address(), "words:3x1:CAT:CAT");
}

#[test]
fn a_link_cut_short_is_named_as_that() {
    for id in [
        "hanoi:2",
        "words:5x1:CATSX:CAT,CATS",
        "words:4x1,show=clues:CATS:CATS~they_purr",
    ] {
        let link = shared(&mut opened(id)).remove(0);
        let mut game = opened("");
        for end in link.find('#').unwrap() + 2..link.len() {
            game.visit(&link[..end]);
            game.expect("cut short or damaged");
            assert_eq!(game.address(), "");
        }
        game.click("Open ID");
        game.paste(&link[..link.len() - 1]);
        game.keys("Enter");
        game.expect("This link is cut short or damaged");
    }
    assert_eq!(opened("https://example.org/#hanoi:4").address(), "hanoi:4:AAAA");
}

#[test]
fn a_jpeg_cut_short_is_named_as_that() {
    let photo = image::RgbImage::from_fn(300, 200, |x, y| image::Rgb([x as u8, y as u8, (x * y) as u8]));
    let mut file = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut file)
        .encode_image(&photo)
        .unwrap();
    for tenths in [1, 5, 9] {
        let mut game = opened("slide@1");
        game.drop_file("photo.jpg", &file[..file.len() * tenths / 10]);
        game.settle();
        game.expect("photo.jpg: it is cut short or damaged");
    }
}

#[test]
fn a_clue_that_is_not_shown_is_neither_copied_nor_shared() {
    let mut game = opened("words:3x2:CAT/DOG:CAT~Ann_is_behind,DOG");
    game.keys("Control+c");
    assert_eq!(game.take_handed_over(), ["words:3x2:CAT/DOG:CAT,DOG"]);
    game.keys("q");
    game.expect("Share: words:3x2:CAT/DOG:CAT,DOG");
}
