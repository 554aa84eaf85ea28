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
        assert_eq!(game.status(), format!("Share: {start}hanoi:1:A"));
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
        assert_eq!(link, format!("https://example.org/box/#{address}"));
        game.click("Copy link");
        game.click("Copy ID");
        for text in game.take_handed_over() {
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
    let photo = image::RgbImage::from_fn(1200, 800, |x, _| image::Rgb(if x < 600 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut file = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into()).unwrap();
    encoder.write_image(&photo, 1200, 800, image::ExtendedColorType::Rgb8).unwrap();
    let mut game = opened("slide:3x3:1,2,3,4,5,6,7,0,8");
    game.drop_file("photo.jpg", &file);
    game.settle();
    let screen = image::RgbaImage::from_raw(1280, 720, game.pixels()).unwrap();
    let [top_right, bottom_left] = [(650, 170), (280, 560)].map(|(x, y)| screen.get_pixel(x, y).0);
    assert!(top_right[0] > 240 && bottom_left[2] > 240, "{top_right:?} {bottom_left:?}");
    let is_numbered = (190..240).any(|x| (74..104).any(|y| screen.get_pixel(x, y).0 == [255; 4]));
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
        assert!(game.address().starts_with("screen=") && other.status() == game.status(), "{label}");
        other.click("Back");
        assert_eq!(other.address(), "");
    }
    opened("screen=shop").expect("There is no screen \"shop\"; try today, unfinished");
}

#[test]
fn a_board_too_large_for_the_screen_is_refused_where_it_was_typed() {
    let mut game = opened("screen=open");
    game.paste("hanoi:30");
    game.keys("Enter");
    assert!(game.status().starts_with("The screen takes 1 to 16 disks"), "{}", game.status());
}

#[test]
fn a_bad_links_message_does_not_follow_to_a_good_one() {
    let mut game = opened("lesson=nope");
    game.wait(0.1);
    game.expect("is not a lesson");
    game.visit("lesson=recursion");
    assert!(!game.status().contains("nope"), "{}", game.status());
}
