//! Where keys lie, by what a US keyboard has in their place.

/// Its rows, each after the PC scan code of its first key.
const US: [(u32, &str); 4] =
    [(0x10, "qwertyuiop[]"), (0x1e, "asdfghjkl;'"), (0x2c, "zxcvbnm,./"), (0x02, "1234567890-=")];

/// The first three rows of the common layouts that have no Latin letters. A space is a key that
/// types ASCII, or nothing of its own.
const OTHERS: [[&str; 3]; 9] = [
    ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"], // Russian
    ["        ў  ї", " і        є", ""],          // where Ukrainian and Belarusian differ
    [" ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],       // Greek
    ["  קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"],    // Hebrew
    ["ضصثقفغعهخحجد", "شسيبلاتنمكط", "ئءؤر ىةوزظ"], // Arabic
    ["", "  ی      کگ", ""],                      // where Persian differs
    ["ๆไำพะัีรนยบล", "ฟหกดเ้่าสวง", "ผปแอิืทมใฝ"],      // Thai
    ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"], // Korean
    ["ქწერტყუიოპ", "ასდფგჰჯკლ", "ზხცვბნმ"],       // Georgian
];

pub fn at_scan_code(scan: u32) -> Option<char> {
    US.iter().find_map(|(first, row)| row.chars().nth(scan.checked_sub(*first)? as usize))
}

/// The lower case of `mark`, or the US key in its place if it is from one of the other layouts.
pub fn latin(mark: char) -> char {
    let mark = mark.to_lowercase().next().unwrap_or(mark);
    if mark.is_ascii() {
        return mark;
    }
    let rows = OTHERS.iter().flat_map(|rows| rows.iter().zip(US));
    let mut keys = rows.flat_map(|(row, (_, us))| row.chars().zip(us.chars()));
    keys.find(|&(own, _)| own == mark).map_or(mark, |(_, us)| us)
}
