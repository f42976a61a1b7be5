//! The library's messages, whose English is their `Display`.

use import::{ImportError, Note, PictureFault, TextQuantity};
use puzzles::slide::{NamedGoal, SlideFault, SlideQuantity};
use puzzles::water::{WaterFault, WaterQuantity};
use puzzles::{Invalid, OutOfRange, SearchQuantity};

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::BottomFirst => "每支试管按从下到上读取".into(),
        Note::TopFirst => "每支试管按从上到下读取".into(),
        Note::Columns => "每一列按一支竖立的试管读取".into(),
        Note::EmptyColumns { count } => format!("空白的列按空管读取，共 {count} 支"),
        Note::Capacity { capacity } => format!("按每管 {capacity} 层读取"),
        Note::SparesAdded => "试管都是满的，已补上两支空管".into(),
        Note::ZeroIsAir => "0 表示空".into(),
        Note::HighestIsBlank { tile } => format!("{tile} 是空格"),
        Note::WordIsAir { word } => format!("{word} 表示空"),
        Note::TubeCount { count } => format!("{count} 是试管总数，已补上空管"),
        Note::BlankInRow { row } => format!("第 {row} 行缺数字的位置是空格"),
        Note::Scramble { of_blank: true } => "已从目标局面打乱，字母表示空格移动的方向".into(),
        Note::Scramble { of_blank: false } => "已从目标局面打乱，字母表示方块移动的方向".into(),
        Note::SecondIsGoal => "第二个棋盘是目标".into(),
        Note::Skipped { text } => format!("已跳过“{text}”这一行"),
        Note::FromPicture => "题目是从图片识别的".into(),
        Note::ColoursPicked => "颜色是按给出的管数和层数从图片里取的".into(),
        Note::OnePiece => "图片里是一个个分开的棋子，所以每步只移动一个".into(),
        Note::Covered { tubes } => format!("图片里的 {tubes:?} 号管被遮住或锁住了，所以不会用到"),
        Note::ProbesForgotten => "题目变了，在另一个游戏里走过的步骤已作废".into(),
    }
}

pub(super) fn invalid(error: &ImportError) -> String {
    match error {
        ImportError::OutOfRange(range) => out_of_range(
            range,
            match range.what {
                TextQuantity::Lines => "行数",
                TextQuantity::Lists => "JSON 里列表和对象的个数",
                TextQuantity::Moves => "步数",
            },
        ),
        ImportError::Empty => "输入是空的，里面没有题目".into(),
        ImportError::NotAPuzzle => "文字里没有题目：既没有颜色重复的试管，也没有数字棋盘".into(),
        ImportError::Ambiguous { text } => format!("“{text}”有两种理解，请写清楚或者删去"),
        ImportError::Several { count } => format!("里面有 {count} 道题，请一次只给一道"),
        ImportError::ScrambleWithoutSize => "请在打乱步骤前写上棋盘大小，例如 4x4".into(),
        ImportError::BadScramble { step } => format!("打乱的第 {step} 步超出了棋盘"),
        ImportError::TooLong => "文字太长：一道题最多 32 支试管或 10x10".into(),
        ImportError::TextTooLarge => "文字太长：最多 1 MB".into(),
        ImportError::UnclearEncoding => "无法确定文字的编码，请另存为 UTF-8".into(),
        ImportError::Misspelt { word, meant } => format!("“{word}”像是拼错的“{meant}”，请改正或者删去"),
        ImportError::AirOrColour { word } => {
            format!("“{word}”只出现在管口一端，可能表示空：空位请写 -；如果它是颜色，请把空管也写出来")
        }
        ImportError::LoneLayers => "每支试管都不超过一层：请把同一支试管的各层写在一行里".into(),
        ImportError::AirUnderLiquid { tube } => format!("{tube} 号管的液体下面是空的"),
        ImportError::RowLength { row, found, expected } => {
            format!("第 {row} 行有 {found} 个数字，其他行是 {expected} 个")
        }
        ImportError::NotSquare { found } => format!("{found} 个数字排不成正方形，请每行单独写一行"),
        ImportError::NotATile { row, word } => format!("第 {row} 行无法识别：“{word}”不是方块"),
        ImportError::BadSolution { step } => format!("解法在第 {step} 步出错"),
        ImportError::Picture(fault) => picture(fault),
        ImportError::Invalid(invalid) => puzzle(invalid),
    }
}

fn picture(fault: &PictureFault) -> String {
    match fault {
        PictureFault::PictureFormat { format } => {
            format!("无法读取 {format} 图片，请另存为 PNG、JPEG 或 WebP")
        }
        PictureFault::DamagedPicture => "图片不完整、已损坏或编码方式少见，请重新获取，或对它截图".into(),
        PictureFault::PictureMemory => "打开这张图片需要超过 300 MB 内存，请把它缩小后再试".into(),
        PictureFault::PictureTooLarge => "图片超过了 4000 万像素".into(),
        PictureFault::NoTubes => "图片里没有找到试管，也没有找到方块".into(),
    }
}

fn puzzle(invalid: &Invalid) -> String {
    match invalid {
        Invalid::Json { detail } => format!("这不是 JSON 格式的题目：{detail}"),
        Invalid::BadKey { key, detail } => format!("“{key}”的写法不对：{detail}"),
        Invalid::AlreadySolved => "这道题已经完成了".into(),
        Invalid::OutOfRange(range) => out_of_range(
            range,
            match range.what {
                SearchQuantity::Nodes => "节点上限",
                SearchQuantity::Depth => "深度上限",
            },
        ),
        Invalid::Water(fault) => water(fault),
        Invalid::Slide(fault) => slide(fault),
    }
}

fn water(fault: &WaterFault) -> String {
    match fault {
        WaterFault::OutOfRange(range) => out_of_range(
            range,
            match range.what {
                WaterQuantity::Capacity => "容量",
                WaterQuantity::Tubes => "试管数",
                WaterQuantity::Spare => "空管数",
                WaterQuantity::Colours => "颜色数",
                WaterQuantity::Name => "颜色名称的长度",
            },
        ),
        WaterFault::OverfullTube { tube, layers, capacity } => {
            format!("{tube} 号管有 {layers} 层，但只能装 {capacity} 层")
        }
        WaterFault::UnevenColour { colour, layers, capacity, .. } => {
            format!("颜色 {colour} 有 {layers} 层，装不满整数支 {capacity} 层的试管")
        }
        WaterFault::HomelessColour { colour, layers, .. } => {
            format!("颜色 {colour} 有 {layers} 层，没有哪几支试管能正好装下")
        }
        WaterFault::UnevenUnknowns { unknowns, lacking } => {
            format!("各颜色还差 {lacking} 层，{unknowns} 个未知层无法正好补满")
        }
        WaterFault::UnknownLayers { unknowns } => format!("有 {unknowns} 层未知，应用可以引导你把它们揭开"),
        WaterFault::AbsentColour { tube } => format!("{tube} 号管的规则用到了本关没有的颜色"),
        WaterFault::KeyLockedIn { tube } => format!("{tube} 号管永远打不开，因为开锁的颜色就在它里面"),
        WaterFault::LocksInCircle { tubes } => {
            format!("{tubes:?} 号管永远打不开，因为开锁的颜色锁在彼此里面")
        }
        WaterFault::MixedFixedTube { tube } => format!("{tube} 号管只进不出，里面的颜色无法分开"),
        WaterFault::CoveredTube { tube } => format!("{tube} 号管被遮住了，不打开就无法过关"),
    }
}

fn slide(fault: &SlideFault) -> String {
    match fault {
        SlideFault::OutOfRange(range) => out_of_range(
            range,
            match range.what {
                SlideQuantity::Width => "宽度",
                SlideQuantity::Height => "高度",
            },
        ),
        SlideFault::TileCount { width, height, found } => {
            format!("{width}x{height} 的棋盘需要 {} 个数字，现在是 {found} 个", width * height)
        }
        SlideFault::StrayTile { tile, highest } => format!("棋盘上最大的数字是 {highest}，不应出现 {tile}"),
        SlideFault::DoubledTile { tile: 0, missing } => format!("空格不止一个，缺少 {missing}"),
        SlideFault::DoubledTile { tile, missing: 0 } => format!("{tile} 出现了两次，而且没有空格"),
        SlideFault::DoubledTile { tile, missing } => format!("{tile} 出现了两次，缺少 {missing}"),
        SlideFault::Parity { first, second, reachable } => {
            format!("奇偶性不对，交换两个方块（例如 {first} 和 {second}）即可有解{}", other_goals(reachable))
        }
    }
}

fn other_goals(reachable: &[NamedGoal]) -> String {
    reachable.iter().map(|goal| format!("；不改动也能达到目标“{goal}”")).collect()
}

fn out_of_range<Q>(OutOfRange { min, max, found, .. }: &OutOfRange<Q>, what: &str) -> String {
    format!("{what}应在 {min} 到 {max} 之间，现在是 {found}")
}
