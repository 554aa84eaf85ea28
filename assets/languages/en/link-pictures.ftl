# For screen readers.
link-picture-and-letter =
    { $picture ->
        [cat] cat
        [rabbit] rabbit
        [frog] frog
        [elephant] elephant
        [owl] owl
        [crab] crab
        [octopus] octopus
        [butterfly] butterfly
        [fish] fish
        [duck] duck
        [flamingo] flamingo
        [seahorse] seahorse
        [giraffe] giraffe
        [penguin] penguin
        [bat] bat
        [dolphin] dolphin
        [snail] snail
        [rooster] rooster
        [turtle] turtle
        [kangaroo] kangaroo
        [ladybird] ladybird
        [bee] bee
        [pig] pig
        [snake] snake
        [starfish] starfish
        [whale] whale
        [camel] camel
        [mouse] mouse
        [parrot] parrot
        [jellyfish] jellyfish
        [dog] dog
        [hedgehog] hedgehog
        [squirrel] squirrel
        [crocodile] crocodile
        [swan] swan
        [deer] deer
        [banana] banana
        [cherries] cherries
        [grapes] grapes
        [carrot] carrot
        [broccoli] broccoli
        [ice-cream] ice cream
        [fried-egg] fried egg
        [drumstick] drumstick
        [noodles] noodles
        [lollipop] lollipop
        [watermelon] watermelon
        [pineapple] pineapple
        [sweet] sweet
        [pretzel] pretzel
        [milk] milk
        [cheese] cheese
        [chilli] chilli
        [doughnut] doughnut
        [pear] pear
        [aubergine] aubergine
        [pizza] pizza
        [cupcake] cupcake
        [apple-core] apple core
        [croissant] croissant
        [ice-lolly] ice lolly
        [peas] peas
        [cake] cake
        [mushrooms] mushrooms
        [sweetcorn] sweetcorn
        [teacup] teacup
        [strawberry] strawberry
        [burger] burger
        [lemon] lemon
        [hot-dog] hot dog
        [chips] chips
        [prawn] prawn
        [red-dragon] red dragon
        [one-circle] one circle
        [two-bamboos] two bamboos
        [character-eight] character eight
        [plum-blossom] plum blossom
        [summer-sun] summer sun
        [north-wind] north wind
        [character-six] character six
        [three-circles] three circles
        [gold-ingot] gold ingot
        [green-dragon] green dragon
        [white-dragon] white dragon
        [character-three] character three
        [four-circles] four circles
        [autumn-leaf] autumn leaf
        [winter-snowflake] winter snowflake
        [character-nine] character nine
        [two-circles] two circles
        [three-bamboos] three bamboos
        [spring-swallow] spring swallow
        [paper-lantern] paper lantern
        [east-wind] east wind
        [character-seven] character seven
        [crossed-bamboos] crossed bamboos
        [lotus] lotus
        [five-circles] five circles
        [west-wind] west wind
        [character-five] character five
        [songbird] songbird
        [folding-fan] folding fan
        [ten-thousand] ten thousand
        [orchid] orchid
        [south-wind] south wind
        [bamboo-leaves] bamboo leaves
        [gourd] gourd
        [chrysanthemum] chrysanthemum
        [heart] heart
        [star] star
        [drop] drop
        [triangle] triangle
        [gem] gem
        [moon] moon
        [bolt] bolt
        [ring] ring
        [cross] cross
       *[square] square
    } ({ $letter })
