import { catalogue } from '../words/catalogue';

export const words = catalogue({
  usual: 'As usual',
  outfits: {
    squeaky: 'Squeaky mallet',
    pan: 'Frying pan',
    thunder: 'Thunder hammer',
    cat: 'Cat',
    wizard: 'Wizard',
    astronaut: 'Astronaut',
    longship: 'Longship',
    duck: 'Rubber duck',
    'ghost-ship': 'Ghost ship',
    melon: 'Melon and bee',
    skateboard: 'Skating hedgehog',
    carpet: 'Flying panda',
    toucan: 'Toucan',
    pig: 'Flying pig',
    dragon: 'Dragon',
    rocket: 'Rocket',
    shark: 'Space shark',
    phoenix: 'Phoenix',
    'candy-cane': 'Candy cane',
    swordfish: 'Swordfish',
    sword: 'Lightning sword',
  },
});
