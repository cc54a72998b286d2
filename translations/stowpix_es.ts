<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Text</name>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation>Sus datos comprimidos están dañados o incompletos.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a file.</source>
        <translation>Supera el límite de %1 MB por archivo.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1 MB.</source>
        <translation>Al descomprimirse, supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 million cells.</source>
        <translation>El nivel supera el límite de %1 millones de celdas.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 blocks or items.</source>
        <translation>Supera el límite de %1 bloques o elementos.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>La imagen supera el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>Supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 separate values.</source>
        <translation>Supera el límite de %1 valores individuales.</translation>
    </message>
    <message>
        <source>It is not a picture that Stowpix can open.</source>
        <translation>No es una imagen que Stowpix pueda abrir.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>Send this card as a file: it does not survive resizing or recompression.</source>
        <translation>Envía esta tarjeta como archivo: no resiste cambios de tamaño ni recompresión.</translation>
    </message>
    <message>
        <source>This card survives recompression, small previews and screenshots.</source>
        <translation>Esta tarjeta resiste la recompresión, las vistas previas pequeñas y las capturas de pantalla.</translation>
    </message>
    <message>
        <source>This card survives recompression and screenshots, but not the smallest previews.</source>
        <translation>Esta tarjeta resiste la recompresión y las capturas de pantalla, pero no las vistas previas más pequeñas.</translation>
    </message>
    <message>
        <source>This card survives light recompression, but not every site. A file is safest.</source>
        <translation>Esta tarjeta resiste una recompresión ligera, pero no la de todos los sitios. Un archivo es lo más seguro.</translation>
    </message>
    <message>
        <source>The card could not be read back, so it was not made.</source>
        <translation>No se ha podido releer la tarjeta, así que no se ha creado.</translation>
    </message>
    <message>
        <source>The picture holds no creation.</source>
        <translation>La imagen no contiene ninguna creación.</translation>
    </message>
    <message>
        <source>This card is too small or too damaged to read. Ask for the full-size picture, or for the code.</source>
        <translation>Esta tarjeta es demasiado pequeña o está demasiado dañada para leerla. Pide la imagen a tamaño completo o el código.</translation>
    </message>
    <message>
        <source>Send as a file</source>
        <translation>Enviar como archivo</translation>
    </message>
    <message>
        <source>Drop this picture into Stowpix to open it.</source>
        <translation>Suelta esta imagen en Stowpix para abrirla.</translation>
    </message>
    <message>
        <source>This card only works as the original file. Ask for it to be sent as a file.</source>
        <translation>Esta tarjeta solo funciona como archivo original. Pide que te la envíen como archivo.</translation>
    </message>
    <message>
        <source>Its code did not read back as the same creation, so none was made.</source>
        <translation>Al releer el código no se ha obtenido la misma creación, así que no se ha creado.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>El código se ha alterado. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>The code is cut short, or has lost or gained characters. Copy all of it again.</source>
        <translation>El código está cortado, o le faltan o le sobran caracteres. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>Its content is damaged.</source>
        <translation>Su contenido está dañado.</translation>
    </message>
    <message>
        <source>A newer version made this: update Stowpix to open it.</source>
        <translation>Se creó con una versión más reciente: actualiza Stowpix para abrirlo.</translation>
    </message>
    <message>
        <source>The folder holds no creation.</source>
        <translation>La carpeta no contiene ninguna creación.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se ha cancelado la importación.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>No tiene contenido.</translation>
    </message>
    <message>
        <source>It is not a picture, Unicode text or a game file that Stowpix knows.</source>
        <translation>No es una imagen, un texto Unicode ni un archivo de juego que Stowpix conozca.</translation>
    </message>
    <message>
        <source>It is not in a game format that Stowpix knows.</source>
        <translation>No está en un formato de juego que Stowpix conozca.</translation>
    </message>
    <message>
        <source>The text holds no code and no level.</source>
        <translation>El texto no contiene ningún código ni ningún nivel.</translation>
    </message>
    <message>
        <source>It holds no creation.</source>
        <translation>No contiene ninguna creación.</translation>
    </message>
    <message>
        <source>It cannot be saved as %1. Its formats are %2.</source>
        <translation>No se puede guardar como %1. Sus formatos son %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no tiene</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>With %n heads, legs, tails and wings, this dog is likely to slow the game down.</source>
        <translation>
            <numerusform>Con %n cabeza, pata, cola o ala, es probable que este perro ralentice el juego.</numerusform>
            <numerusform>Con %n cabezas, patas, colas y alas, es probable que este perro ralentice el juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>This dog&apos;s genes are irregular. It may be a true oddity, or its code may have been cut or altered on the way: the game&apos;s codes cannot show which.</source>
        <translation>Los genes de este perro son irregulares. Puede ser una auténtica rareza, o su código puede haberse cortado o alterado por el camino: los códigos del juego no permiten saberlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n heads</source>
        <translation>
            <numerusform>%n cabeza</numerusform>
            <numerusform>%n cabezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legs</source>
        <translation>
            <numerusform>%n pata</numerusform>
            <numerusform>%n patas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tails</source>
        <translation>
            <numerusform>%n cola</numerusform>
            <numerusform>%n colas</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metalizado</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>Largo superior</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>Largo inferior</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Cabezas</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Ojos</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nariz</translation>
    </message>
    <message>
        <source>Snout</source>
        <translation>Hocico</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>Orejas</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Curvatura</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Cuernos</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Time at this age</source>
        <translation>Tiempo en esta edad</translation>
    </message>
    <message>
        <source>Extra life from birth</source>
        <translation>Vida extra de nacimiento</translation>
    </message>
    <message>
        <source>Extra life earned</source>
        <translation>Vida extra ganada</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>early format</source>
        <translation>formato antiguo</translation>
    </message>
    <message>
        <source>looks unknown</source>
        <translation>aspecto desconocido</translation>
    </message>
    <message>
        <source>This code is from before Wobbledogs was released. The game no longer reads it, and what its genes mean is not known.</source>
        <translation>Este código es anterior al lanzamiento de Wobbledogs. El juego ya no lo lee y no se sabe qué significan sus genes.</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Patas</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Colas</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Carried genes</source>
        <translation>Genes que porta</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>gen de %1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Front legs</source>
        <translation>Patas delanteras</translation>
    </message>
    <message>
        <source>Back legs</source>
        <translation>Patas traseras</translation>
    </message>
    <message>
        <source>Body, tails and wings</source>
        <translation>Cuerpo, colas y alas</translation>
    </message>
    <message>
        <source>Heads and legs</source>
        <translation>Cabezas y patas</translation>
    </message>
    <message>
        <source>Nose, ears and horns</source>
        <translation>Nariz, orejas y cuernos</translation>
    </message>
    <message>
        <source>Gene version</source>
        <translation>Versión de los genes</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Perros</translation>
    </message>
    <message>
        <source>It holds no Wobbledogs code.</source>
        <translation>No contiene ningún código de Wobbledogs.</translation>
    </message>
    <message>
        <source>puppy</source>
        <translation>cachorro</translation>
    </message>
    <message>
        <source>juvenile</source>
        <translation>juvenil</translation>
    </message>
    <message>
        <source>teen</source>
        <translation>adolescente</translation>
    </message>
    <message>
        <source>young adult</source>
        <translation>adulto joven</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>adulto</translation>
    </message>
    <message>
        <source>ancient</source>
        <translation>anciano</translation>
    </message>
    <message>
        <source>ageless</source>
        <translation>sin edad</translation>
    </message>
    <message>
        <source>round eyes</source>
        <translation>ojos redondos</translation>
    </message>
    <message>
        <source>double eyes</source>
        <translation>ojos dobles</translation>
    </message>
    <message>
        <source>spider eyes</source>
        <translation>ojos de araña</translation>
    </message>
    <message>
        <source>hex eyes</source>
        <translation>ojos hexagonales</translation>
    </message>
    <message>
        <source>slim eyes</source>
        <translation>ojos finos</translation>
    </message>
    <message>
        <source>puck eyes</source>
        <translation>ojos de disco</translation>
    </message>
    <message>
        <source>mitosis eyes</source>
        <translation>ojos de mitosis</translation>
    </message>
    <message>
        <source>lidded eyes</source>
        <translation>ojos con párpados</translation>
    </message>
    <message>
        <source>oblong eyes</source>
        <translation>ojos ovalados</translation>
    </message>
    <message>
        <source>concerned eyes</source>
        <translation>ojos preocupados</translation>
    </message>
    <message>
        <source>triangle eyes</source>
        <translation>ojos triangulares</translation>
    </message>
    <message>
        <source>square eyes</source>
        <translation>ojos cuadrados</translation>
    </message>
    <message>
        <source>lashed eyes</source>
        <translation>ojos con pestañas</translation>
    </message>
    <message>
        <source>spiral eyes</source>
        <translation>ojos en espiral</translation>
    </message>
    <message>
        <source>pupilless eyes</source>
        <translation>ojos sin pupilas</translation>
    </message>
    <message>
        <source>keyhole eyes</source>
        <translation>ojos de cerradura</translation>
    </message>
    <message>
        <source>grinning mouth</source>
        <translation>boca sonriente</translation>
    </message>
    <message>
        <source>gaping mouth</source>
        <translation>boca muy abierta</translation>
    </message>
    <message>
        <source>diamond mouth</source>
        <translation>boca de rombo</translation>
    </message>
    <message>
        <source>wiseguy mouth</source>
        <translation>boca de listillo</translation>
    </message>
    <message>
        <source>wobbly mouth</source>
        <translation>boca temblorosa</translation>
    </message>
    <message>
        <source>boomerang mouth</source>
        <translation>boca de bumerán</translation>
    </message>
    <message>
        <source>smug mouth</source>
        <translation>boca engreída</translation>
    </message>
    <message>
        <source>toothy mouth</source>
        <translation>boca dentuda</translation>
    </message>
    <message>
        <source>panting mouth</source>
        <translation>boca jadeante</translation>
    </message>
    <message>
        <source>blank mouth</source>
        <translation>boca inexpresiva</translation>
    </message>
    <message>
        <source>cheeky mouth</source>
        <translation>boca mofletuda</translation>
    </message>
    <message>
        <source>simple mouth</source>
        <translation>boca sencilla</translation>
    </message>
    <message>
        <source>pointed mouth</source>
        <translation>boca puntiaguda</translation>
    </message>
    <message>
        <source>round nose</source>
        <translation>nariz redonda</translation>
    </message>
    <message>
        <source>wide nose</source>
        <translation>nariz ancha</translation>
    </message>
    <message>
        <source>square nose</source>
        <translation>nariz cuadrada</translation>
    </message>
    <message>
        <source>pug nose</source>
        <translation>nariz de carlino</translation>
    </message>
    <message>
        <source>mallow nose</source>
        <translation>nariz de malvavisco</translation>
    </message>
    <message>
        <source>wedge nose</source>
        <translation>nariz de cuña</translation>
    </message>
    <message>
        <source>greyhound nose</source>
        <translation>nariz de galgo</translation>
    </message>
    <message>
        <source>bulb nose</source>
        <translation>nariz de bulbo</translation>
    </message>
    <message>
        <source>half-mallow nose</source>
        <translation>nariz de medio malvavisco</translation>
    </message>
    <message>
        <source>shepherd ears</source>
        <translation>orejas de pastor</translation>
    </message>
    <message>
        <source>tilted ears</source>
        <translation>orejas inclinadas</translation>
    </message>
    <message>
        <source>blunt ears</source>
        <translation>orejas romas</translation>
    </message>
    <message>
        <source>capsule ears</source>
        <translation>orejas de cápsula</translation>
    </message>
    <message>
        <source>twisted ears</source>
        <translation>orejas retorcidas</translation>
    </message>
    <message>
        <source>bulbous ears</source>
        <translation>orejas bulbosas</translation>
    </message>
    <message>
        <source>cross ears</source>
        <translation>orejas en cruz</translation>
    </message>
    <message>
        <source>bent ears</source>
        <translation>orejas dobladas</translation>
    </message>
    <message>
        <source>conical ears</source>
        <translation>orejas cónicas</translation>
    </message>
    <message>
        <source>wavy ears</source>
        <translation>orejas onduladas</translation>
    </message>
    <message>
        <source>arced tail</source>
        <translation>cola arqueada</translation>
    </message>
    <message>
        <source>curly tail</source>
        <translation>cola rizada</translation>
    </message>
    <message>
        <source>stiff tail</source>
        <translation>cola rígida</translation>
    </message>
    <message>
        <source>nub tail</source>
        <translation>cola corta</translation>
    </message>
    <message>
        <source>flowy tail</source>
        <translation>cola ondeante</translation>
    </message>
    <message>
        <source>upright tail</source>
        <translation>cola erguida</translation>
    </message>
    <message>
        <source>whip tail</source>
        <translation>cola de látigo</translation>
    </message>
    <message>
        <source>fancy tail</source>
        <translation>cola elegante</translation>
    </message>
    <message>
        <source>bun tail</source>
        <translation>cola de pompón</translation>
    </message>
    <message>
        <source>feral tail</source>
        <translation>cola salvaje</translation>
    </message>
    <message>
        <source>three-pronged tail</source>
        <translation>cola de tres puntas</translation>
    </message>
    <message>
        <source>bulbous tail</source>
        <translation>cola bulbosa</translation>
    </message>
    <message>
        <source>paddle tail</source>
        <translation>cola de remo</translation>
    </message>
    <message>
        <source>plume tail</source>
        <translation>cola de penacho</translation>
    </message>
    <message>
        <source>bat wings</source>
        <translation>alas de murciélago</translation>
    </message>
    <message>
        <source>insect wings</source>
        <translation>alas de insecto</translation>
    </message>
    <message>
        <source>paradise wings</source>
        <translation>alas de ave del paraíso</translation>
    </message>
    <message>
        <source>angel wings</source>
        <translation>alas de ángel</translation>
    </message>
    <message>
        <source>vulture wings</source>
        <translation>alas de buitre</translation>
    </message>
    <message>
        <source>nub horns</source>
        <translation>cuernos cortos</translation>
    </message>
    <message>
        <source>thick horns</source>
        <translation>cuernos gruesos</translation>
    </message>
    <message>
        <source>thin horns</source>
        <translation>cuernos finos</translation>
    </message>
    <message>
        <source>curled horns</source>
        <translation>cuernos enroscados</translation>
    </message>
    <message>
        <source>splotches</source>
        <translation>manchas</translation>
    </message>
    <message>
        <source>stripes</source>
        <translation>rayas</translation>
    </message>
    <message>
        <source>repeating pattern</source>
        <translation>patrón repetido</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>turquesa</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>social</source>
        <translation>sociable</translation>
    </message>
    <message>
        <source>aloof</source>
        <translation>distante</translation>
    </message>
    <message>
        <source>energetic</source>
        <translation>enérgico</translation>
    </message>
    <message>
        <source>lazy</source>
        <translation>perezoso</translation>
    </message>
    <message>
        <source>gluttonous</source>
        <translation>glotón</translation>
    </message>
    <message>
        <source>picky</source>
        <translation>quisquilloso</translation>
    </message>
    <message>
        <source>polite</source>
        <translation>educado</translation>
    </message>
    <message>
        <source>rude</source>
        <translation>maleducado</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>pacífico</translation>
    </message>
    <message>
        <source>antagonistic</source>
        <translation>peleón</translation>
    </message>
    <message>
        <source>unpettable</source>
        <translation>arisco</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>ruidoso</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>silencioso</translation>
    </message>
    <message>
        <source>high voice</source>
        <translation>voz aguda</translation>
    </message>
    <message>
        <source>low voice</source>
        <translation>voz grave</translation>
    </message>
    <message>
        <source>hoarse voice</source>
        <translation>voz ronca</translation>
    </message>
    <message>
        <source>missing leg</source>
        <translation>pata ausente</translation>
    </message>
    <message>
        <source>triangle eye</source>
        <translation>ojo triangular</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>ala</translation>
    </message>
    <message>
        <source>missing wing</source>
        <translation>ala ausente</translation>
    </message>
    <message>
        <source>evil wing</source>
        <translation>ala maligna</translation>
    </message>
    <message>
        <source>feather</source>
        <translation>pluma</translation>
    </message>
    <message>
        <source>horn</source>
        <translation>cuerno</translation>
    </message>
    <message>
        <source>centre horn</source>
        <translation>cuerno central</translation>
    </message>
    <message>
        <source>curled horn</source>
        <translation>cuerno enroscado</translation>
    </message>
    <message>
        <source>nub horn</source>
        <translation>cuerno corto</translation>
    </message>
    <message>
        <source>thick horn</source>
        <translation>cuerno grueso</translation>
    </message>
    <message>
        <source>thin horn</source>
        <translation>cuerno fino</translation>
    </message>
    <message>
        <source>stripe</source>
        <translation>raya</translation>
    </message>
    <message>
        <source>spot</source>
        <translation>mancha</translation>
    </message>
    <message>
        <source>curled tail</source>
        <translation>cola enroscada</translation>
    </message>
    <message>
        <source>limp tail</source>
        <translation>cola caída</translation>
    </message>
    <message>
        <source>flat tail</source>
        <translation>cola plana</translation>
    </message>
    <message>
        <source>rounded tail</source>
        <translation>cola redondeada</translation>
    </message>
    <message>
        <source>repeated tail</source>
        <translation>cola repetida</translation>
    </message>
    <message>
        <source>thin tail</source>
        <translation>cola fina</translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation>cola maciza</translation>
    </message>
    <message>
        <source>small pupil</source>
        <translation>pupila pequeña</translation>
    </message>
    <message>
        <source>eyelid</source>
        <translation>párpado</translation>
    </message>
    <message>
        <source>oblong eye</source>
        <translation>ojo ovalado</translation>
    </message>
    <message>
        <source>extra pupil</source>
        <translation>pupila extra</translation>
    </message>
    <message>
        <source>long eye</source>
        <translation>ojo alargado</translation>
    </message>
    <message>
        <source>horizontal eye</source>
        <translation>ojo horizontal</translation>
    </message>
    <message>
        <source>missing pupil</source>
        <translation>pupila ausente</translation>
    </message>
    <message>
        <source>decorative eye</source>
        <translation>ojo decorativo</translation>
    </message>
    <message>
        <source>eyelash</source>
        <translation>pestaña</translation>
    </message>
    <message>
        <source>spiral eye</source>
        <translation>ojo en espiral</translation>
    </message>
    <message>
        <source>geometric eye</source>
        <translation>ojo geométrico</translation>
    </message>
    <message>
        <source>stretched nose</source>
        <translation>nariz estirada</translation>
    </message>
    <message>
        <source>flat nose</source>
        <translation>nariz chata</translation>
    </message>
    <message>
        <source>repeated nose</source>
        <translation>nariz repetida</translation>
    </message>
    <message>
        <source>filled ear</source>
        <translation>oreja rellena</translation>
    </message>
    <message>
        <source>floppy ear</source>
        <translation>oreja caída</translation>
    </message>
    <message>
        <source>sharp ear</source>
        <translation>oreja puntiaguda</translation>
    </message>
    <message>
        <source>conical ear</source>
        <translation>oreja cónica</translation>
    </message>
    <message>
        <source>uneven ear</source>
        <translation>oreja desigual</translation>
    </message>
    <message>
        <source>tooth</source>
        <translation>diente</translation>
    </message>
    <message>
        <source>missing tooth</source>
        <translation>diente ausente</translation>
    </message>
    <message>
        <source>V mouth</source>
        <translation>boca en V</translation>
    </message>
    <message>
        <source>open mouth</source>
        <translation>boca abierta</translation>
    </message>
    <message>
        <source>frown</source>
        <translation>boca triste</translation>
    </message>
    <message>
        <source>cheek</source>
        <translation>moflete</translation>
    </message>
    <message>
        <source>cut-off mouth</source>
        <translation>boca recortada</translation>
    </message>
    <message>
        <source>wiggly mouth</source>
        <translation>boca ondulada</translation>
    </message>
    <message>
        <source>Wobbledogs code</source>
        <translation>Código de Wobbledogs</translation>
    </message>
    <message>
        <source>This Wobbledogs code was cut short or altered. Chat programs can hide some of its characters: ask for it again between backticks.</source>
        <translation>Este código de Wobbledogs está cortado o alterado. Los programas de chat pueden ocultar algunos de sus caracteres: pídelo de nuevo entre comillas invertidas.</translation>
    </message>
    <message>
        <source>It holds too many damaged Wobbledogs codes to search. Try a part of it.</source>
        <translation>Contiene demasiados códigos de Wobbledogs dañados para revisarlos. Prueba con una parte.</translation>
    </message>
    <message>
        <source>A Wobbledogs code cannot hold the emoji in this dog&apos;s name.</source>
        <translation>Un código de Wobbledogs no admite los emojis del nombre de este perro.</translation>
    </message>
    <message>
        <source>The layer “%1”</source>
        <translation>La capa «%1»</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>El nivel</translation>
    </message>
    <message>
        <source>Construct tilemap</source>
        <translation>Tilemap de Construct</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Proyecto de LDtk</translation>
    </message>
    <message>
        <source>A level needs a picture and a size of at least one cell.</source>
        <translation>Un nivel necesita una imagen y un tamaño de al menos una celda.</translation>
    </message>
    <message>
        <source>It holds no rows of tile numbers.</source>
        <translation>No contiene filas de números de tile.</translation>
    </message>
    <message>
        <source>%1 has a cell with no number. Write -1 for an empty cell.</source>
        <translation>%1 tiene una celda sin número. Escribe -1 para una celda vacía.</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>Cuadrícula CSV</translation>
    </message>
    <message>
        <source>It is not Unicode text. Save it as UTF-8.</source>
        <translation>No es texto Unicode. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>La línea %1</translation>
    </message>
    <message>
        <source>Pixel map</source>
        <translation>Mapa de píxeles</translation>
    </message>
    <message>
        <source>The picture has lost its transparency, which held every fourth tile.</source>
        <translation>La imagen ha perdido la transparencia, que contenía uno de cada cuatro tiles.</translation>
    </message>
    <message>
        <source>It holds no rows of tiles.</source>
        <translation>No contiene filas de tiles.</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>Cuadrícula de texto</translation>
    </message>
    <message>
        <source>Tweet tiles</source>
        <translation>Tiles de tuit</translation>
    </message>
    <message>
        <source>It does not begin with the level&apos;s width.</source>
        <translation>No empieza por el ancho del nivel.</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>El carácter %1</translation>
    </message>
    <message>
        <source>It is not in the format “%1”.</source>
        <translation>No está en el formato «%1».</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isométrico</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n caja</numerusform>
            <numerusform>%n cajas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>%n capa</numerusform>
            <numerusform>%n capas</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Kinds of tile</source>
        <translation>Tipos de tile</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of tile</source>
        <translation>
            <numerusform>%n tipo de tile</numerusform>
            <numerusform>%n tipos de tile</numerusform>
        </translation>
    </message>
    <message>
        <source>The level refers to files that do not travel with it: %1.</source>
        <translation>El nivel hace referencia a archivos que no se envían con él: %1.</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Tilesets</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored as “%2”, which Stowpix does not know.</source>
        <translation>%1 usa la codificación «%2», que Stowpix no conoce.</translation>
    </message>
    <message>
        <source>%1 has packed cells that are damaged or cut short.</source>
        <translation>%1 tiene celdas comprimidas dañadas o incompletas.</translation>
    </message>
    <message>
        <source>These parts have no place in the format and are left out: %1.</source>
        <translation>Estas partes no tienen cabida en el formato y se omiten: %1.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>It holds names or characters that XML does not allow.</source>
        <translation>Contiene nombres o caracteres que XML no permite.</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Mapa JSON de Tiled</translation>
    </message>
    <message>
        <source>Objects and pictures are left out.</source>
        <translation>Se omiten los objetos y las imágenes.</translation>
    </message>
    <message>
        <source>Properties and settings are left out.</source>
        <translation>Se omiten las propiedades y los ajustes.</translation>
    </message>
    <message>
        <source>It has no layer of tiles to write.</source>
        <translation>No tiene ninguna capa de tiles que escribir.</translation>
    </message>
    <message>
        <source>The layer “%1” is left out, as it lies on another grid.</source>
        <translation>Se omite la capa «%1», porque usa otra cuadrícula.</translation>
    </message>
    <message>
        <source>The characters become tiles, counted from 0: %1.</source>
        <translation>Los caracteres pasan a ser tiles, numerados desde 0: %1.</translation>
    </message>
    <message>
        <source>The layers are merged: each cell keeps its topmost visible tile.</source>
        <translation>Las capas se combinan: cada celda conserva su tile visible superior.</translation>
    </message>
    <message>
        <source>Tilesets and the shape of the cells are left out.</source>
        <translation>Se omiten los tilesets y la forma de las celdas.</translation>
    </message>
    <message>
        <source>Tiles lose flips or turns that the format cannot hold.</source>
        <translation>Los tiles pierden los volteos o giros que el formato no admite.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 does not fit: this format holds tiles 0 to %3.</source>
        <translation>El tile de la fila %1, columna %2 no cabe: este formato admite los tiles del 0 al %3.</translation>
    </message>
    <message>
        <source>%1 has no valid width and height.</source>
        <translation>%1 no tiene un ancho y un alto válidos.</translation>
    </message>
    <message>
        <source>%1 holds more cells than its size of %2 × %3.</source>
        <translation>%1 contiene más celdas de las que caben en su tamaño de %2 × %3.</translation>
    </message>
    <message>
        <source>%1 is cut short: its size is %2 × %3, but its cells end after %4.</source>
        <translation>%1 termina antes de tiempo: su tamaño es %2 × %3, pero sus celdas se acaban tras %4.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a tile number.</source>
        <translation>%1 contiene «%2», que no es un número de tile.</translation>
    </message>
    <message>
        <source>It does not hold a level in the format that it claims.</source>
        <translation>No contiene un nivel en el formato que indica.</translation>
    </message>
    <message>
        <source>The schema has no field for: %1.</source>
        <translation>El esquema no tiene ningún campo para: %1.</translation>
    </message>
    <message>
        <source>At %1 characters, it is past the datastore&apos;s limit of %2.</source>
        <translation>Con %1 caracteres, supera el límite de %2 del datastore.</translation>
    </message>
    <message>
        <source>The schema has no such item.</source>
        <translation>El esquema no tiene ese elemento.</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 falta o no es válido.</translation>
    </message>
    <message>
        <source>It holds a character that is not printable ASCII.</source>
        <translation>Contiene un carácter que no es ASCII imprimible.</translation>
    </message>
    <message>
        <source>It is longer than the schema allows.</source>
        <translation>Supera la longitud que permite el esquema.</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds r, g and b as whole numbers from 0 to 255.</source>
        <translation>%1 es %2, pero su campo admite r, g y b como números enteros de 0 a 255.</translation>
    </message>
    <message>
        <source>%1 is %2, which the schema does not list.</source>
        <translation>%1 es %2, que no figura en el esquema.</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds %3 to %4 in steps of %5.</source>
        <translation>%1 es %2, pero su campo admite de %3 a %4 en pasos de %5.</translation>
    </message>
    <message>
        <source>A plot is a list of one or more items.</source>
        <translation>Una parcela es una lista de uno o más elementos.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Elemento %1: %2</translation>
    </message>
    <message>
        <source>The schema: %1</source>
        <translation>El esquema: %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same id.</source>
        <translation>%1 y %2 tienen el mismo ID.</translation>
    </message>
    <message>
        <source>Plot (JSON)</source>
        <translation>Parcela (JSON)</translation>
    </message>
    <message>
        <source>Datastore string</source>
        <translation>Cadena de datastore</translation>
    </message>
    <message>
        <source>A game&apos;s table of items, for datastore strings.</source>
        <translation>La tabla de elementos de un juego, para cadenas de datastore.</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 de %2 caracteres</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Parcela</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Parcelas</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>Other blocks</source>
        <translation>Otros bloques</translation>
    </message>
    <message>
        <source>RawTech cannot hold skins.</source>
        <translation>RawTech no admite skins.</translation>
    </message>
    <message>
        <source>RawTech cannot hold control schemes.</source>
        <translation>RawTech no admite esquemas de control.</translation>
    </message>
    <message>
        <source>These blocks have no known id and are kept by name: %1.</source>
        <translation>Estos bloques no tienen un ID conocido y se guardan por su nombre: %1.</translation>
    </message>
    <message>
        <source>Block settings</source>
        <translation>Ajustes de bloques</translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Width, height, length</source>
        <translation>Ancho, alto, largo</translation>
    </message>
    <message>
        <source>Corporations</source>
        <translation>Corporaciones</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Creador</translation>
    </message>
    <message>
        <source>Control schemes</source>
        <translation>Esquemas de control</translation>
    </message>
    <message>
        <source>It needs these blocks from mods: %1.</source>
        <translation>Necesita estos bloques de mods: %1.</translation>
    </message>
    <message>
        <source>It needs these skins from mods: %1.</source>
        <translation>Necesita estas skins de mods: %1.</translation>
    </message>
    <message>
        <source>From a mod</source>
        <translation>De un mod</translation>
    </message>
    <message>
        <source>The blueprint is damaged or cut short at block %1.</source>
        <translation>El plano está dañado o cortado en el bloque %1.</translation>
    </message>
    <message>
        <source>Vehicle “%1”: %2</source>
        <translation>Vehículo «%1»: %2</translation>
    </message>
    <message>
        <source>The vehicle has no blocks.</source>
        <translation>El vehículo no tiene bloques.</translation>
    </message>
    <message>
        <source>It holds no TerraTech snapshot. Ask for the original PNG file.</source>
        <translation>No contiene ninguna instantánea de TerraTech. Pide el archivo PNG original.</translation>
    </message>
    <message>
        <source>The snapshot was cropped or painted over. Ask for the original PNG file.</source>
        <translation>La instantánea se ha recortado o retocado. Pide el archivo PNG original.</translation>
    </message>
    <message>
        <source>TerraTech snapshot</source>
        <translation>Instantánea de TerraTech</translation>
    </message>
    <message>
        <source>Block %1 has neither a name nor an id.</source>
        <translation>El bloque %1 no tiene nombre ni ID.</translation>
    </message>
    <message>
        <source>Block %1 needs a position with x, y and z, each within a million cells.</source>
        <translation>El bloque %1 necesita una posición con x, y, z, cada una dentro de un millón de celdas.</translation>
    </message>
    <message>
        <source>Block %1 needs a rotation from 0 to 23.</source>
        <translation>El bloque %1 necesita una rotación de 0 a 23.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>The vehicle holds data that Stowpix never shares.</source>
        <translation>El vehículo contiene datos que Stowpix nunca comparte.</translation>
    </message>
    <message>
        <source>%1 already has a value.</source>
        <translation>%1 ya tiene un valor.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 no tiene ningún valor.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>booleano</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>vector</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>cuaternión</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Día %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventario</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>World save (JSON)</source>
        <translation>Mundo guardado (JSON)</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>World stats</source>
        <translation>Estadísticas del mundo</translation>
    </message>
    <message>
        <source>Game stats</source>
        <translation>Estadísticas del juego</translation>
    </message>
    <message>
        <source>The disk is full. The library is as it was before.</source>
        <translation>El disco está lleno. La biblioteca sigue como estaba.</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation>No se puede usar la biblioteca %1: %2.</translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation>La biblioteca está dañada.</translation>
    </message>
    <message>
        <source>%1 is not a Stowpix library, or is damaged.</source>
        <translation>%1 no es una biblioteca de Stowpix o está dañada.</translation>
    </message>
    <message>
        <source>it is the library itself</source>
        <translation>es la propia biblioteca</translation>
    </message>
    <message>
        <source>It is not in the library.</source>
        <translation>No está en la biblioteca.</translation>
    </message>
    <message>
        <source>A newer version made this library: update Stowpix to open it.</source>
        <translation>Esta biblioteca se creó con una versión más reciente: actualiza Stowpix para abrirla.</translation>
    </message>
    <message>
        <source>It is not JSON.</source>
        <translation>No es JSON.</translation>
    </message>
    <message>
        <source>It is not XML.</source>
        <translation>No es XML.</translation>
    </message>
    <message>
        <source>The JSON is cut short.</source>
        <translation>El JSON está incompleto.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2.</source>
        <translation>El JSON tiene un error en la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>The XML is cut short.</source>
        <translation>El XML está incompleto.</translation>
    </message>
    <message>
        <source>The XML is broken at line %1, column %2: %3.</source>
        <translation>El XML tiene un error en la línea %1, columna %2: %3.</translation>
    </message>
    <message>
        <source>The XML defines its own entities or rules, which is not allowed.</source>
        <translation>El XML define sus propias entidades o reglas, lo cual no está permitido.</translation>
    </message>
    <message>
        <source>%1 sent a picture that is not the one that was posted.</source>
        <translation>%1 ha enviado una imagen distinta de la publicada.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>App password</source>
        <translation>Contraseña de aplicación</translation>
    </message>
    <message>
        <source>Make an app password in Bluesky, under Settings, Privacy and security. Stowpix does not keep it.</source>
        <translation>Crea una contraseña de aplicación en Bluesky, en Ajustes, Privacidad y seguridad. Stowpix no la guarda.</translation>
    </message>
    <message>
        <source>That is not an app password of %1.</source>
        <translation>Esa no es una contraseña de aplicación de %1.</translation>
    </message>
    <message>
        <source>Sensitive content</source>
        <translation>Contenido sensible</translation>
    </message>
    <message>
        <source>That link leads to a web page. Copy the address of the picture itself.</source>
        <translation>Ese enlace lleva a una página web. Copia la dirección de la propia imagen.</translation>
    </message>
    <message>
        <source>To stay under %1 the card goes as a JPEG, which Stowpix reads but the game does not.</source>
        <translation>Para no superar %1, la tarjeta se envía como JPEG, que Stowpix lee pero el juego no.</translation>
    </message>
    <message>
        <source>This creation does not fit in a picture of %1, the most that this server takes.</source>
        <translation>Esta creación no cabe en una imagen de %1, el máximo que admite este servidor.</translation>
    </message>
    <message>
        <source>A Stowpix card of “%1”: %2. The creation itself is hidden in the picture.</source>
        <translation>Una tarjeta de Stowpix de «%1»: %2. La creación está oculta en la imagen.</translation>
    </message>
    <message numerus="yes">
        <source>The text is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>El texto supera el límite de %n carácter.</numerusform>
            <numerusform>El texto supera el límite de %n caracteres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The description is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>La descripción supera el límite de %n carácter.</numerusform>
            <numerusform>La descripción supera el límite de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address and your internet connection.</source>
        <translation>No se puede conectar con %1. Comprueba la dirección y tu conexión a internet.</translation>
    </message>
    <message>
        <source>%1 refused, saying “%2”.</source>
        <translation>%1 ha rechazado la solicitud con el mensaje «%2».</translation>
    </message>
    <message>
        <source>%1 has nothing at that address. It may have expired or been deleted.</source>
        <translation>%1 no tiene nada en esa dirección. Puede que haya caducado o se haya eliminado.</translation>
    </message>
    <message>
        <source>%1 does not show that to visitors.</source>
        <translation>%1 no muestra eso a los visitantes.</translation>
    </message>
    <message>
        <source>%1 answered with error %2.</source>
        <translation>%1 ha respondido con el error %2.</translation>
    </message>
    <message>
        <source>%1 gave an answer that Stowpix does not understand.</source>
        <translation>%1 ha dado una respuesta que Stowpix no entiende.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again at %2.</source>
        <translation>%1 ha recibido demasiadas solicitudes. Vuelve a intentarlo a las %2.</translation>
    </message>
    <message>
        <source>%1 is inside a private network, which Stowpix never contacts.</source>
        <translation>%1 está en una red privada, con la que Stowpix nunca se conecta.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 ha enviado más del límite de %2.</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 ha tardado demasiado en responder.</translation>
    </message>
    <message>
        <source>The connection to %1 is not secure, so nothing was sent.</source>
        <translation>La conexión con %1 no es segura, así que no se ha enviado nada.</translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation>Se ha cortado la conexión con %1.</translation>
    </message>
    <message>
        <source>Give the whole handle, such as @name@mastodon.social.</source>
        <translation>Escribe el nombre de usuario completo, como @nombre@mastodon.social.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Pública</translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation>No listada</translation>
    </message>
    <message>
        <source>Followers only</source>
        <translation>Solo seguidores</translation>
    </message>
    <message>
        <source>Only those mentioned</source>
        <translation>Solo personas mencionadas</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Your browser will open, and your server will ask whether to let Stowpix in.</source>
        <translation>Se abrirá tu navegador y tu servidor te preguntará si quieres dar acceso a Stowpix.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Stowpix.</source>
        <translation>Ya puedes cerrar esta página y volver a Stowpix.</translation>
    </message>
    <message>
        <source>Stowpix was not given access in the browser.</source>
        <translation>No se ha dado acceso a Stowpix en el navegador.</translation>
    </message>
    <message>
        <source>There is no player called %1.</source>
        <translation>No hay ningún jugador llamado %1.</translation>
    </message>
    <message>
        <source>That post has been deleted, or is hidden from you.</source>
        <translation>Esa publicación se ha eliminado o está oculta para ti.</translation>
    </message>
    <message>
        <source>Stowpix only opens addresses that begin with https://.</source>
        <translation>Stowpix solo abre direcciones que empiezan por https://.</translation>
    </message>
    <message>
        <source>STOWPIX_LOOPBACK is set, so %1 was not contacted.</source>
        <translation>STOWPIX_LOOPBACK está definida, así que no se ha contactado con %1.</translation>
    </message>
    <message>
        <source>%1 is not signed in. Sign in again.</source>
        <translation>%1 no tiene la sesión iniciada. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>Sign in to %1 first.</source>
        <translation>Primero inicia sesión en %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>X does not let other apps read its posts. Drag or save the picture instead.</source>
        <translation>X no deja que otras aplicaciones lean sus publicaciones. Arrastra o guarda la imagen.</translation>
    </message>
    <message>
        <source>Use this account.</source>
        <translation>Usa esta cuenta.</translation>
    </message>
    <message>
        <source>Use this network.</source>
        <translation>Usa esta red.</translation>
    </message>
    <message>
        <source>Sign in first, with this handle or server.</source>
        <translation>Inicia sesión antes, con este nombre de usuario o servidor.</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 admite uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>Choose an account with --account, or a network with --network.</source>
        <translation>Elige una cuenta con --account o una red con --network.</translation>
    </message>
    <message>
        <source>Open this address in a browser on this computer:</source>
        <translation>Abre esta dirección en un navegador de este equipo:</translation>
    </message>
    <message>
        <source>There is no backup.</source>
        <translation>No hay ninguna copia de seguridad.</translation>
    </message>
    <message>
        <source>The damaged library has been moved to %1.</source>
        <translation>La biblioteca dañada se ha movido a %1.</translation>
    </message>
    <message>
        <source>Added: %1. Already there: %2.</source>
        <translation>Añadidas: %1. Ya estaban: %2.</translation>
    </message>
    <message>
        <source>Write the whole library to this file.</source>
        <translation>Escribe toda la biblioteca en este archivo.</translation>
    </message>
    <message>
        <source>List the backups.</source>
        <translation>Muestra las copias de seguridad.</translation>
    </message>
    <message>
        <source>Back up the library.</source>
        <translation>Hace una copia de seguridad de la biblioteca.</translation>
    </message>
    <message>
        <source>Go back to a backup: the latest, or the one named.</source>
        <translation>Vuelve a una copia de seguridad: la última o la indicada.</translation>
    </message>
    <message>
        <source>Add what an exported library holds.</source>
        <translation>Añade el contenido de una biblioteca exportada.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Muestra un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>Also list every trait, part or entry.</source>
        <translation>Muestra también cada rasgo, pieza o entrada.</translation>
    </message>
    <message>
        <source>Describe each creation.</source>
        <translation>Describe cada creación.</translation>
    </message>
    <message>
        <source>List the game formats.</source>
        <translation>Muestra los formatos de juego.</translation>
    </message>
    <message>
        <source>Read the input as this format.</source>
        <translation>Lee la entrada con este formato.</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>No existe el formato «%1». Los formatos son %2.</translation>
    </message>
    <message>
        <source>Use the library in this folder.</source>
        <translation>Usa la biblioteca de esta carpeta.</translation>
    </message>
    <message>
        <source>There is no library in “%1”.</source>
        <translation>No hay ninguna biblioteca en «%1».</translation>
    </message>
    <message>
        <source>“stowpix-cli restore” brings back a backup.</source>
        <translation>«stowpix-cli restore» restaura una copia de seguridad.</translation>
    </message>
    <message>
        <source>Give more digits of the id.</source>
        <translation>Indica más dígitos del ID.</translation>
    </message>
    <message>
        <source>Say where to write, with -o.</source>
        <translation>Indica dónde escribir con -o.</translation>
    </message>
    <message>
        <source>Store creations in the library.</source>
        <translation>Guarda creaciones en la biblioteca.</translation>
    </message>
    <message>
        <source>Only those with these words.</source>
        <translation>Solo las que tengan estas palabras.</translation>
    </message>
    <message>
        <source>Only those of this kind.</source>
        <translation>Solo las de este tipo.</translation>
    </message>
    <message>
        <source>Only those with this tag.</source>
        <translation>Solo las que tengan esta etiqueta.</translation>
    </message>
    <message>
        <source>Only favourites.</source>
        <translation>Solo los favoritos.</translation>
    </message>
    <message>
        <source>List the trash.</source>
        <translation>Muestra la papelera.</translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation>Muestra la biblioteca.</translation>
    </message>
    <message>
        <source>Use the shorter spelling, for posts.</source>
        <translation>Usa la forma más corta, para publicaciones.</translation>
    </message>
    <message>
        <source>Write game files into this folder.</source>
        <translation>Escribe archivos de juego en esta carpeta.</translation>
    </message>
    <message>
        <source>Write this format.</source>
        <translation>Escribe en este formato.</translation>
    </message>
    <message>
        <source>Write a card.</source>
        <translation>Escribe una tarjeta.</translation>
    </message>
    <message>
        <source>Get codes, cards or game files from the library.</source>
        <translation>Obtiene códigos, tarjetas o archivos de juego de la biblioteca.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Set the note</source>
        <translation>Establecer la nota</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Añadir una etiqueta</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>Quitar una etiqueta</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Añadir a favoritos</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Quitar de favoritos</translation>
    </message>
    <message>
        <source>Take out of the trash</source>
        <translation>Sacar de la papelera</translation>
    </message>
    <message>
        <source>Change names, notes, tags and favourites.</source>
        <translation>Cambia nombres, notas, etiquetas y favoritos.</translation>
    </message>
    <message>
        <source>Move creations to the trash.</source>
        <translation>Mueve creaciones a la papelera.</translation>
    </message>
    <message>
        <source>Delete what is in the trash, for good.</source>
        <translation>Elimina para siempre lo que hay en la papelera.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>An INPUT is a file, a folder, or - for standard input. Add --help to a command for its options.</source>
        <translation>Un INPUT es un archivo, una carpeta o - para la entrada estándar. Añade --help a un comando para ver sus opciones.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se ha podido escribir la salida.</translation>
    </message>
    <message>
        <source>The file to write, or a folder for many creations.</source>
        <translation>El archivo de salida, o una carpeta si hay varias creaciones.</translation>
    </message>
    <message numerus="yes">
        <source>The input holds %n creations, so OUT must be a folder.</source>
        <translation>
            <numerusform>La entrada contiene %n creación, así que OUT debe ser una carpeta.</numerusform>
            <numerusform>La entrada contiene %n creaciones, así que OUT debe ser una carpeta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a link that Stowpix opens.</source>
        <translation>Muestra un enlace que se abre con Stowpix.</translation>
    </message>
    <message>
        <source>Put the code in a link to this page.</source>
        <translation>Pone el código en un enlace a esta página.</translation>
    </message>
    <message>
        <source>Print one code a line.</source>
        <translation>Muestra un código por línea.</translation>
    </message>
    <message>
        <source>Show this picture instead of the portrait.</source>
        <translation>Muestra esta imagen en lugar del retrato.</translation>
    </message>
    <message>
        <source>Write the same picture with nothing hidden in it.</source>
        <translation>Escribe la misma imagen sin nada oculto.</translation>
    </message>
    <message>
        <source>Write this format, whatever OUT is called.</source>
        <translation>Escribe en este formato, se llame como se llame OUT.</translation>
    </message>
    <message>
        <source>Write a file in a game&apos;s format.</source>
        <translation>Escribe un archivo en el formato de un juego.</translation>
    </message>
    <message>
        <source>There is no keychain to keep the sign-in. Give --sign-in to post or pull instead.</source>
        <translation>No hay ningún llavero donde guardar la sesión. En su lugar, usa --sign-in con post o pull.</translation>
    </message>
    <message>
        <source>A post takes exactly one creation, so nothing was posted.</source>
        <translation>Una publicación lleva exactamente una creación, así que no se ha publicado nada.</translation>
    </message>
    <message>
        <source>Nothing was posted. Open that address, and attach the picture from “stowpix-cli card”.</source>
        <translation>No se ha publicado nada. Abre esa dirección y adjunta la imagen de «stowpix-cli card».</translation>
    </message>
    <message>
        <source>It may have been posted. To try again without posting twice, add %1</source>
        <translation>Puede que se haya publicado. Para reintentarlo sin publicar dos veces, añade %1</translation>
    </message>
    <message>
        <source>--pages takes a number above zero.</source>
        <translation>--pages admite un número mayor que cero.</translation>
    </message>
    <message>
        <source>It has a content warning. Add --sensitive to take it.</source>
        <translation>Tiene una advertencia de contenido. Añade --sensitive para incluirla.</translation>
    </message>
    <message>
        <source>The feed goes on. Raise --pages to read more of it.</source>
        <translation>El feed continúa. Aumenta --pages para leer más.</translation>
    </message>
    <message>
        <source>Sign in to a network. A password is read from standard input.</source>
        <translation>Inicia sesión en una red. La contraseña se lee de la entrada estándar.</translation>
    </message>
    <message>
        <source>Sign out of an account.</source>
        <translation>Cierra la sesión de una cuenta.</translation>
    </message>
    <message>
        <source>List the accounts that are signed in.</source>
        <translation>Muestra las cuentas con sesión iniciada.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Descripción de la imagen</translation>
    </message>
    <message>
        <source>Who can see it</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Leave the code out of the text.</source>
        <translation>Omite el código en el texto.</translation>
    </message>
    <message>
        <source>Finish a post that was cut off.</source>
        <translation>Termina una publicación interrumpida.</translation>
    </message>
    <message>
        <source>Post a creation&apos;s card, and print the post&apos;s address.</source>
        <translation>Publica la tarjeta de una creación y muestra la dirección de la publicación.</translation>
    </message>
    <message>
        <source>Read at most this many pages.</source>
        <translation>Lee como máximo este número de páginas.</translation>
    </message>
    <message>
        <source>Also take posts with a content warning.</source>
        <translation>Incluye también las publicaciones con advertencia de contenido.</translation>
    </message>
    <message>
        <source>Store the creations in a feed, or behind a link.</source>
        <translation>Guarda las creaciones de un feed o de un enlace.</translation>
    </message>
    <message>
        <source>Name one place: %1.</source>
        <translation>Indica un solo lugar: %1.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, not %3. Numbers take a decimal point.</source>
        <translation>«%1» es de tipo %2, no %3. Los números llevan punto decimal.</translation>
    </message>
    <message>
        <source>The value to store, or for get to fall back on.</source>
        <translation>El valor que se guarda, o el valor por defecto para get.</translation>
    </message>
    <message>
        <source>The day that it belongs to.</source>
        <translation>El día al que pertenece.</translation>
    </message>
    <message>
        <source>The object whose entry it is. Without one, KEY names a stat.</source>
        <translation>El objeto al que pertenece la entrada. Sin él, KEY designa una estadística.</translation>
    </message>
    <message>
        <source>Write this file, and leave FILE as it is.</source>
        <translation>Escribe este archivo y deja FILE como está.</translation>
    </message>
    <message>
        <source>Get or set a value in a world save.</source>
        <translation>Lee o establece un valor en un mundo guardado.</translation>
    </message>
    <message>
        <source>Compare Two</source>
        <translation>Comparar dos</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Show only what differs</source>
        <translation>Mostrar solo las diferencias</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadida</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Pasted or dropped</source>
        <translation>Pegada o arrastrada</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Otros nombres</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Add an Earlier Version</source>
        <translation>Añadir una versión anterior</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Tags, parted by commas</source>
        <translation>Etiquetas, separadas por comas</translation>
    </message>
    <message>
        <source>A note, which stays in your library</source>
        <translation>Una nota, que se queda en tu biblioteca</translation>
    </message>
    <message>
        <source>Select a creation to see it and share it</source>
        <translation>Selecciona una creación para verla y compartirla</translation>
    </message>
    <message numerus="yes">
        <source>%n creations</source>
        <translation>
            <numerusform>%n creación</numerusform>
            <numerusform>%n creaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was until %1</source>
        <translation>Como estaba hasta el %1</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Arrastra para girar</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move</source>
        <translation>Rueda para ampliar, arrastra para mover</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Search names, tags, notes and parts</source>
        <translation>Buscar nombres, etiquetas, notas y piezas</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Por tipo</translation>
    </message>
    <message>
        <source>Size of the tiles</source>
        <translation>Tamaño de las miniaturas</translation>
    </message>
    <message>
        <source>Your dogs, vehicles and levels live here</source>
        <translation>Aquí viven tus perros, vehículos y niveles</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy a code or a card anywhere, then press %1.</source>
        <translation>Copia un código o una tarjeta donde sea y pulsa %1.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Drag files, folders or pictures onto this window.</source>
        <translation>Arrastra archivos, carpetas o imágenes a esta ventana.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Press %1 to look through a folder and pick.</source>
        <translation>Pulsa %1 para explorar una carpeta y elegir.</translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation>Aquí no hay nada que coincida con tu búsqueda.</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Aquí no hay nada.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>In your gallery</source>
        <translation>En tu galería</translation>
    </message>
    <message>
        <source>Creations in the folder</source>
        <translation>Creaciones de la carpeta</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>Incluir subcarpetas</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>Añadir todo</translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation>Añadir selección</translation>
    </message>
    <message>
        <source>Looking at file %1 of %2…</source>
        <translation>Examinando el archivo %1 de %2…</translation>
    </message>
    <message>
        <source>“%1” is already there.</source>
        <translation>Ya tienes «%1».</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>Se ha añadido «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations.</source>
        <translation>
            <numerusform>Se ha añadido %n creación.</numerusform>
            <numerusform>Se han añadido %n creaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were already there.</source>
        <translation>
            <numerusform>%n ya estaba.</numerusform>
            <numerusform>%n ya estaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>You copied “%1”.</source>
        <translation>Has copiado «%1».</translation>
    </message>
    <message numerus="yes">
        <source>You copied %n creations.</source>
        <translation>
            <numerusform>Has copiado %n creación.</numerusform>
            <numerusform>Has copiado %n creaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file.</source>
        <translation>El portapapeles no contiene texto, imágenes ni archivos.</translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture.</source>
        <translation>Elige, pega o suelta una imagen.</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>Tiles a lo ancho</translation>
    </message>
    <message>
        <source>Tiles down</source>
        <translation>Tiles a lo alto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Vigilar %1</translation>
    </message>
    <message numerus="yes">
        <source>%n creations arrived in a watched folder.</source>
        <translation>
            <numerusform>Ha llegado %n creación a una carpeta vigilada.</numerusform>
            <numerusform>Han llegado %n creaciones a una carpeta vigilada.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was saved again. Its earlier version is kept.</source>
        <translation>Se ha vuelto a guardar «%1». Se conserva su versión anterior.</translation>
    </message>
    <message>
        <source>“%1” arrived in a watched folder.</source>
        <translation>«%1» ha llegado a una carpeta vigilada.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Carpetas vigiladas</translation>
    </message>
    <message>
        <source>watched</source>
        <translation>vigilada</translation>
    </message>
    <message>
        <source>polled</source>
        <translation>sondeada</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>con fallos</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Refused Files</source>
        <translation>Archivos rechazados</translation>
    </message>
    <message>
        <source>Export Cards Here</source>
        <translation>Exportar tarjetas aquí</translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n creations to the trash.</source>
        <translation>
            <numerusform>Se ha movido %n creación a la papelera.</numerusform>
            <numerusform>Se han movido %n creaciones a la papelera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n creations.</source>
        <translation>
            <numerusform>Se ha restaurado %n creación.</numerusform>
            <numerusform>Se han restaurado %n creaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations to the favourites.</source>
        <translation>
            <numerusform>Se ha añadido %n creación a favoritos.</numerusform>
            <numerusform>Se han añadido %n creaciones a favoritos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n creations out of the favourites.</source>
        <translation>
            <numerusform>Se ha quitado %n creación de favoritos.</numerusform>
            <numerusform>Se han quitado %n creaciones de favoritos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n creations.</source>
        <translation>
            <numerusform>Se ha renombrado %n creación.</numerusform>
            <numerusform>Se han renombrado %n creaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the note of %n creations.</source>
        <translation>
            <numerusform>Se ha cambiado la nota de %n creación.</numerusform>
            <numerusform>Se ha cambiado la nota de %n creaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed the picture.</source>
        <translation>Se ha cambiado la imagen.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n creations.</source>
        <translation>
            <numerusform>Se han cambiado las etiquetas de %n creación.</numerusform>
            <numerusform>Se han cambiado las etiquetas de %n creaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n creations for good? This cannot be undone.</source>
        <translation>
            <numerusform>¿Eliminar %n creación para siempre? No se puede deshacer.</numerusform>
            <numerusform>¿Eliminar %n creaciones para siempre? No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete everything in the trash for good? This cannot be undone.</source>
        <translation>¿Eliminar para siempre todo lo que hay en la papelera? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Name, to be followed by a number</source>
        <translation>Nombre, al que seguirá un número</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Se ha eliminado para siempre.</translation>
    </message>
    <message>
        <source>Stowpix libraries</source>
        <translation>Bibliotecas de Stowpix</translation>
    </message>
    <message>
        <source>Back Up Now</source>
        <translation>Hacer copia ahora</translation>
    </message>
    <message>
        <source>Stowpix backs up your library by itself. Restoring a backup first backs up what you have now.</source>
        <translation>Stowpix hace copias de seguridad de tu biblioteca automáticamente. Antes de restaurar una, guarda una copia de lo que tienes ahora.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Haciendo copia de seguridad…</translation>
    </message>
    <message>
        <source>The library is backed up.</source>
        <translation>Se ha hecho una copia de seguridad de la biblioteca.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>Se ha restaurado la copia del %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Restaurar la copia del %1</translation>
    </message>
    <message>
        <source>The library was damaged. It has been set aside in %1.</source>
        <translation>La biblioteca estaba dañada. Se ha apartado en %1.</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Share game creations as short codes and sturdy picture cards.</source>
        <translation>Comparte creaciones de juegos como códigos cortos y tarjetas resistentes.</translation>
    </message>
    <message>
        <source>Watch this folder, and export cards into it.</source>
        <translation>Vigila esta carpeta y exporta las tarjetas a ella.</translation>
    </message>
    <message>
        <source>Files, folders, codes or links to add.</source>
        <translation>Archivos, carpetas, códigos o enlaces que añadir.</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>Vista previa de la tarjeta</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Use the Portrait</source>
        <translation>Usar el retrato</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Tu propia imagen</translation>
    </message>
    <message>
        <source>Put a screenshot on the card instead of the portrait.</source>
        <translation>Pon una captura de pantalla en la tarjeta en lugar del retrato.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Drag to frame the picture</source>
        <translation>Arrastra para encuadrar la imagen</translation>
    </message>
    <message>
        <source>Spelling of the code</source>
        <translation>Forma del código</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>More ways to share</source>
        <translation>Más formas de compartir</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Too long to show</source>
        <translation>Demasiado largo para mostrarlo</translation>
    </message>
    <message numerus="yes">
        <source>%n characters.</source>
        <translation>
            <numerusform>%n carácter.</numerusform>
            <numerusform>%n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dense code fits more sites.</source>
        <translation>El código compacto cabe en más sitios.</translation>
    </message>
    <message>
        <source>Share the card where it does not fit.</source>
        <translation>Donde no quepa, comparte la tarjeta.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n codes.</source>
        <translation>
            <numerusform>Se ha copiado %n código.</numerusform>
            <numerusform>Se han copiado %n códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied it as its game reads it.</source>
        <translation>Se ha copiado en el formato de su juego.</translation>
    </message>
    <message>
        <source>Copied the card.</source>
        <translation>Se ha copiado la tarjeta.</translation>
    </message>
    <message>
        <source>That is too many to drag. Use “%1”.</source>
        <translation>Son demasiadas para arrastrarlas. Usa «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n files.</source>
        <translation>
            <numerusform>Se ha guardado %n archivo.</numerusform>
            <numerusform>Se han guardado %n archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>Enviar a %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import As</source>
        <translation>Importar como</translation>
    </message>
    <message>
        <source>Browse a Folder…</source>
        <translation>Explorar una carpeta…</translation>
    </message>
    <message>
        <source>Level from a Picture…</source>
        <translation>Nivel a partir de una imagen…</translation>
    </message>
    <message>
        <source>Add the Samples</source>
        <translation>Añadir los ejemplos</translation>
    </message>
    <message>
        <source>Watch a Folder…</source>
        <translation>Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>Export the Library…</source>
        <translation>Exportar la biblioteca…</translation>
    </message>
    <message>
        <source>Import a Library…</source>
        <translation>Importar una biblioteca…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Paste As</source>
        <translation>Pegar como</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Etiquetas…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Nota…</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Eliminar para siempre…</translation>
    </message>
    <message>
        <source>Empty the Trash…</source>
        <translation>Vaciar la papelera…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Miniaturas más grandes</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Miniaturas más pequeñas</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Compartir</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Copy Dense Code</source>
        <translation>Copiar código compacto</translation>
    </message>
    <message>
        <source>Copy for the Game</source>
        <translation>Copiar para el juego</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Copy Card</source>
        <translation>Copiar tarjeta</translation>
    </message>
    <message>
        <source>Export Card</source>
        <translation>Exportar tarjeta</translation>
    </message>
    <message>
        <source>Design Card…</source>
        <translation>Diseñar tarjeta…</translation>
    </message>
    <message>
        <source>Save Cards in a Folder…</source>
        <translation>Guardar tarjetas en una carpeta…</translation>
    </message>
    <message>
        <source>Save Codes in a Text File…</source>
        <translation>Guardar códigos en un archivo de texto…</translation>
    </message>
    <message>
        <source>Save for a Game</source>
        <translation>Guardar para un juego</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>About Stowpix</source>
        <translation>Acerca de Stowpix</translation>
    </message>
    <message>
        <source>Stowpix Manual</source>
        <translation>Manual de Stowpix</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%n were refused.</source>
        <translation>
            <numerusform>Se ha rechazado %n.</numerusform>
            <numerusform>Se han rechazado %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a code or a card, or drop files anywhere.</source>
        <translation>Pega un código o una tarjeta, o suelta archivos en cualquier parte.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Offer to add creations that I copy</source>
        <translation>Ofrecer añadir las creaciones que copie</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Nothing else is kept, and passwords are skipped.</source>
        <translation>No se guarda nada más y las contraseñas se ignoran.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when Stowpix next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Stowpix.</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Carpeta vigilada</translation>
    </message>
    <message>
        <source>Cards are exported here, and whatever you put here is added.</source>
        <translation>Las tarjetas se exportan aquí, y se añade todo lo que pongas aquí.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Row %1 is shorter than others. The file may be cut short.</source>
        <translation>La fila %1 es más corta que otras. Puede que el archivo esté incompleto.</translation>
    </message>
    <message>
        <source>“%1” is not the address of a web page.</source>
        <translation>«%1» no es la dirección de una página web.</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>Publicar…</translation>
    </message>
    <message>
        <source>Accounts…</source>
        <translation>Cuentas…</translation>
    </message>
    <message>
        <source>Add What I Repost</source>
        <translation>Añadir lo que republico</translation>
    </message>
    <message>
        <source>Page for links</source>
        <translation>Página para enlaces</translation>
    </message>
    <message>
        <source>Links carry the code to this page. Without one, they open Stowpix.</source>
        <translation>Los enlaces llevan el código a esta página. Si no hay ninguna, abren Stowpix.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Añadir una cuenta</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Cerrar sesión</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Iniciando sesión…</translation>
    </message>
    <message>
        <source>Waiting for your browser…</source>
        <translation>Esperando a tu navegador…</translation>
    </message>
    <message>
        <source>No browser could be opened. The address is on the clipboard: paste it into one.</source>
        <translation>No se ha podido abrir ningún navegador. La dirección está en el portapapeles: pégala en uno.</translation>
    </message>
    <message>
        <source>There is no keychain here, so you stay signed in only until Stowpix closes.</source>
        <translation>Aquí no hay llavero, así que tu sesión solo durará hasta que se cierre Stowpix.</translation>
    </message>
    <message>
        <source>Include the code</source>
        <translation>Incluir el código</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>%1 follows your message.</source>
        <translation>%1 irá tras tu mensaje.</translation>
    </message>
    <message>
        <source>%1 follows your message. The code does not fit, but the card holds it all.</source>
        <translation>%1 irá tras tu mensaje. El código no cabe, pero la tarjeta lo contiene todo.</translation>
    </message>
    <message>
        <source>%1 and the code follow your message.</source>
        <translation>%1 y el código irán tras tu mensaje.</translation>
    </message>
    <message>
        <source>%1 opens in your browser with this text, and the card is copied. Paste it into the post.</source>
        <translation>%1 se abrirá en tu navegador con este texto y se copiará la tarjeta. Pégala en la publicación.</translation>
    </message>
    <message>
        <source>It may have been posted. Pressing Post again will not post it twice.</source>
        <translation>Puede que se haya publicado. Si vuelves a pulsar «Publicar», no se publicará dos veces.</translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation>Publicando…</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>No se ha podido abrir ningún navegador.</translation>
    </message>
    <message>
        <source>Open the Post</source>
        <translation>Abrir la publicación</translation>
    </message>
    <message>
        <source>Posted “%1”.</source>
        <translation>Se ha publicado «%1».</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Type a player&apos;s handle to see what they have shared.</source>
        <translation>Escribe el nombre de usuario de un jugador para ver lo que ha compartido.</translation>
    </message>
    <message>
        <source>Looking for creations…</source>
        <translation>Buscando creaciones…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No post here holds a creation.</source>
        <translation>Aquí ninguna publicación contiene una creación.</translation>
    </message>
    <message>
        <source>That is all.</source>
        <translation>Eso es todo.</translation>
    </message>
    <message>
        <source>The last few pages held no creation.</source>
        <translation>Las últimas páginas no contenían ninguna creación.</translation>
    </message>
    <message>
        <source>Look Further</source>
        <translation>Seguir buscando</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Siguiendo</translation>
    </message>
    <message>
        <source>My reposts</source>
        <translation>Mis republicaciones</translation>
    </message>
    <message>
        <source>My likes</source>
        <translation>Mis «me gusta»</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un jugador</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations that you reposted.</source>
        <translation>
            <numerusform>Se ha añadido %n creación que republicaste.</numerusform>
            <numerusform>Se han añadido %n creaciones que republicaste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Me gusta</translation>
    </message>
    <message>
        <source>Repost</source>
        <translation>Republicar</translation>
    </message>
    <message>
        <source>A newer version made this card: update Stowpix to open it.</source>
        <translation>Esta tarjeta se creó con una versión más reciente: actualiza Stowpix para abrirla.</translation>
    </message>
    <message>
        <source>A newer version of Wobbledogs made this dog, so its traits may be shown wrongly.</source>
        <translation>Este perro procede de una versión más reciente de Wobbledogs, así que sus rasgos podrían mostrarse mal.</translation>
    </message>
    <message>
        <source>The Wobbledogs code on line %1 was cut short or altered.</source>
        <translation>El código de Wobbledogs de la línea %1 está cortado o alterado.</translation>
    </message>
    <message>
        <source>The pixel map&apos;s colours were changed. Ask for the original PNG file.</source>
        <translation>Los colores del mapa de píxeles se han modificado. Pide el archivo PNG original.</translation>
    </message>
    <message>
        <source>RawTech cannot hold the creator&apos;s name.</source>
        <translation>RawTech no admite el nombre del creador.</translation>
    </message>
    <message>
        <source>the disk is full or has failed</source>
        <translation>el disco está lleno o ha fallado</translation>
    </message>
    <message>
        <source>Handle or profile link</source>
        <translation>Nombre de usuario o enlace al perfil</translation>
    </message>
    <message>
        <source>Sign in to %1 to collect the creations that players post there.</source>
        <translation>Inicia sesión en %1 para coleccionar las creaciones que los jugadores publican allí.</translation>
    </message>
    <message>
        <source>Date added</source>
        <translation>Fecha de alta</translation>
    </message>
    <message>
        <source>OUT is the input, and some of it would be lost. Choose another name.</source>
        <translation>OUT es la entrada y se perdería parte de ella. Elige otro nombre.</translation>
    </message>
</context>
</TS>
