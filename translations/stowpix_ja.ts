<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Text</name>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation>圧縮データが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>読み込めません：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 に書き込めません：%2。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>フォルダーを作成できません</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>名称未設定</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a file.</source>
        <translation>ファイルサイズの上限（%1 MB）を超えています。</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1 MB.</source>
        <translation>展開後のサイズが上限（%1 MB）を超えています。</translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 million cells.</source>
        <translation>レベルのセル数が上限（%1 百万個）を超えています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 blocks or items.</source>
        <translation>ブロックまたはアイテムの数が上限（%1 個）を超えています。</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>画像が上限（%1 メガピクセル）を超えています。</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>入れ子の深さが上限（%1 階層）を超えています。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 separate values.</source>
        <translation>値の数が上限（%1 個）を超えています。</translation>
    </message>
    <message>
        <source>It is not a picture that Stowpix can open.</source>
        <translation>Stowpix で開ける画像ではありません。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>画像が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Send this card as a file: it does not survive resizing or recompression.</source>
        <translation>このカードはファイルとして送ってください。サイズ変更や再圧縮をすると読み取れなくなります。</translation>
    </message>
    <message>
        <source>This card survives recompression, small previews and screenshots.</source>
        <translation>このカードは再圧縮、小さなプレビュー、スクリーンショットでも読み取れます。</translation>
    </message>
    <message>
        <source>This card survives recompression and screenshots, but not the smallest previews.</source>
        <translation>このカードは再圧縮やスクリーンショットでも読み取れますが、ごく小さなプレビューでは読み取れません。</translation>
    </message>
    <message>
        <source>This card survives light recompression, but not every site. A file is safest.</source>
        <translation>このカードは軽い再圧縮には耐えますが、サイトによっては読み取れなくなります。ファイルで送るのが確実です。</translation>
    </message>
    <message>
        <source>The card could not be read back, so it was not made.</source>
        <translation>読み取りの確認に失敗したため、カードは作成されませんでした。</translation>
    </message>
    <message>
        <source>The picture holds no creation.</source>
        <translation>この画像に作品は含まれていません。</translation>
    </message>
    <message>
        <source>This card is too small or too damaged to read. Ask for the full-size picture, or for the code.</source>
        <translation>このカードは小さすぎるか劣化が激しいため、読み取れません。元のサイズの画像かコードを送ってもらってください。</translation>
    </message>
    <message>
        <source>Send as a file</source>
        <translation>ファイルで送信</translation>
    </message>
    <message>
        <source>Drop this picture into Stowpix to open it.</source>
        <translation>この画像を Stowpix にドロップすると開けます。</translation>
    </message>
    <message>
        <source>This card only works as the original file. Ask for it to be sent as a file.</source>
        <translation>このカードは元のファイルでしか使えません。ファイルとして送ってもらってください。</translation>
    </message>
    <message>
        <source>Its code did not read back as the same creation, so none was made.</source>
        <translation>コードから同じ作品を復元できなかったため、コードは作成されませんでした。</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>コードが書き換わっています。もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>The code is cut short, or has lost or gained characters. Copy all of it again.</source>
        <translation>コードが途中で切れているか、文字に過不足があります。もう一度全体をコピーしてください。</translation>
    </message>
    <message>
        <source>Its content is damaged.</source>
        <translation>内容が壊れています。</translation>
    </message>
    <message>
        <source>A newer version made this: update Stowpix to open it.</source>
        <translation>新しいバージョンで作成されています。開くには Stowpix を更新してください。</translation>
    </message>
    <message>
        <source>The folder holds no creation.</source>
        <translation>このフォルダーに作品はありません。</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>インポートをキャンセルしました。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>It is not a picture, Unicode text or a game file that Stowpix knows.</source>
        <translation>画像、Unicode テキスト、Stowpix が対応するゲームファイルのいずれでもありません。</translation>
    </message>
    <message>
        <source>It is not in a game format that Stowpix knows.</source>
        <translation>Stowpix が対応するゲーム形式ではありません。</translation>
    </message>
    <message>
        <source>The text holds no code and no level.</source>
        <translation>このテキストにはコードもレベルも含まれていません。</translation>
    </message>
    <message>
        <source>It holds no creation.</source>
        <translation>作品が含まれていません。</translation>
    </message>
    <message>
        <source>It cannot be saved as %1. Its formats are %2.</source>
        <translation>%1 としては保存できません。使える形式は %2 です。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>With %n heads, legs, tails and wings, this dog is likely to slow the game down.</source>
        <translation>
            <numerusform>頭、脚、しっぽ、翼が合わせて %n 個あるため、この犬はゲームの動作を重くするおそれがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>This dog&apos;s genes are irregular. It may be a true oddity, or its code may have been cut or altered on the way: the game&apos;s codes cannot show which.</source>
        <translation>この犬の遺伝子は不規則です。本当に珍しい個体なのか、コードが途中で切れたり書き換わったりしたのかは、ゲームのコードからは判別できません。</translation>
    </message>
    <message numerus="yes">
        <source>%n heads</source>
        <translation>
            <numerusform>頭 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legs</source>
        <translation>
            <numerusform>脚 %n 本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tails</source>
        <translation>
            <numerusform>しっぽ %n 本</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基本色</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属感</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光沢</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>上部の長さ</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>下部の長さ</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>脚の開き</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>鼻</translation>
    </message>
    <message>
        <source>Snout</source>
        <translation>マズル</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>巻き具合</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>声</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齢</translation>
    </message>
    <message>
        <source>Time at this age</source>
        <translation>この年齢での経過時間</translation>
    </message>
    <message>
        <source>Extra life from birth</source>
        <translation>生まれつきの追加寿命</translation>
    </message>
    <message>
        <source>Extra life earned</source>
        <translation>獲得した追加寿命</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>性格</translation>
    </message>
    <message>
        <source>early format</source>
        <translation>初期の形式</translation>
    </message>
    <message>
        <source>looks unknown</source>
        <translation>外見不明</translation>
    </message>
    <message>
        <source>This code is from before Wobbledogs was released. The game no longer reads it, and what its genes mean is not known.</source>
        <translation>これは Wobbledogs の発売前のコードです。現在のゲームでは読み込めず、遺伝子の意味もわかっていません。</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>しっぽ</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Carried genes</source>
        <translation>保有遺伝子</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>%1の遺伝子</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>胴体</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Front legs</source>
        <translation>前脚</translation>
    </message>
    <message>
        <source>Back legs</source>
        <translation>後ろ脚</translation>
    </message>
    <message>
        <source>Body, tails and wings</source>
        <translation>胴体・しっぽ・翼</translation>
    </message>
    <message>
        <source>Heads and legs</source>
        <translation>頭・脚</translation>
    </message>
    <message>
        <source>Nose, ears and horns</source>
        <translation>鼻・耳・角</translation>
    </message>
    <message>
        <source>Gene version</source>
        <translation>遺伝子のバージョン</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>犬</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>犬</translation>
    </message>
    <message>
        <source>It holds no Wobbledogs code.</source>
        <translation>Wobbledogs のコードが含まれていません。</translation>
    </message>
    <message>
        <source>puppy</source>
        <translation>子犬</translation>
    </message>
    <message>
        <source>juvenile</source>
        <translation>少年期</translation>
    </message>
    <message>
        <source>teen</source>
        <translation>思春期</translation>
    </message>
    <message>
        <source>young adult</source>
        <translation>青年期</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>成犬</translation>
    </message>
    <message>
        <source>ancient</source>
        <translation>老犬</translation>
    </message>
    <message>
        <source>ageless</source>
        <translation>年齢不詳</translation>
    </message>
    <message>
        <source>round eyes</source>
        <translation>丸い目</translation>
    </message>
    <message>
        <source>double eyes</source>
        <translation>ダブルの目</translation>
    </message>
    <message>
        <source>spider eyes</source>
        <translation>クモの目</translation>
    </message>
    <message>
        <source>hex eyes</source>
        <translation>六角形の目</translation>
    </message>
    <message>
        <source>slim eyes</source>
        <translation>細い目</translation>
    </message>
    <message>
        <source>puck eyes</source>
        <translation>円盤形の目</translation>
    </message>
    <message>
        <source>mitosis eyes</source>
        <translation>分裂した目</translation>
    </message>
    <message>
        <source>lidded eyes</source>
        <translation>まぶたのある目</translation>
    </message>
    <message>
        <source>oblong eyes</source>
        <translation>楕円形の目</translation>
    </message>
    <message>
        <source>concerned eyes</source>
        <translation>心配そうな目</translation>
    </message>
    <message>
        <source>triangle eyes</source>
        <translation>三角の目</translation>
    </message>
    <message>
        <source>square eyes</source>
        <translation>四角い目</translation>
    </message>
    <message>
        <source>lashed eyes</source>
        <translation>まつげのある目</translation>
    </message>
    <message>
        <source>spiral eyes</source>
        <translation>ぐるぐる目</translation>
    </message>
    <message>
        <source>pupilless eyes</source>
        <translation>瞳のない目</translation>
    </message>
    <message>
        <source>keyhole eyes</source>
        <translation>鍵穴形の目</translation>
    </message>
    <message>
        <source>grinning mouth</source>
        <translation>にっこり口</translation>
    </message>
    <message>
        <source>gaping mouth</source>
        <translation>あんぐり口</translation>
    </message>
    <message>
        <source>diamond mouth</source>
        <translation>ひし形の口</translation>
    </message>
    <message>
        <source>wiseguy mouth</source>
        <translation>生意気な口</translation>
    </message>
    <message>
        <source>wobbly mouth</source>
        <translation>ふにゃふにゃ口</translation>
    </message>
    <message>
        <source>boomerang mouth</source>
        <translation>ブーメラン形の口</translation>
    </message>
    <message>
        <source>smug mouth</source>
        <translation>得意げな口</translation>
    </message>
    <message>
        <source>toothy mouth</source>
        <translation>歯を見せた口</translation>
    </message>
    <message>
        <source>panting mouth</source>
        <translation>ハアハア口</translation>
    </message>
    <message>
        <source>blank mouth</source>
        <translation>無表情な口</translation>
    </message>
    <message>
        <source>cheeky mouth</source>
        <translation>ほっぺのある口</translation>
    </message>
    <message>
        <source>simple mouth</source>
        <translation>シンプルな口</translation>
    </message>
    <message>
        <source>pointed mouth</source>
        <translation>とがった口</translation>
    </message>
    <message>
        <source>round nose</source>
        <translation>丸い鼻</translation>
    </message>
    <message>
        <source>wide nose</source>
        <translation>幅広の鼻</translation>
    </message>
    <message>
        <source>square nose</source>
        <translation>四角い鼻</translation>
    </message>
    <message>
        <source>pug nose</source>
        <translation>パグの鼻</translation>
    </message>
    <message>
        <source>mallow nose</source>
        <translation>マシュマロ鼻</translation>
    </message>
    <message>
        <source>wedge nose</source>
        <translation>くさび形の鼻</translation>
    </message>
    <message>
        <source>greyhound nose</source>
        <translation>グレイハウンドの鼻</translation>
    </message>
    <message>
        <source>bulb nose</source>
        <translation>だんご鼻</translation>
    </message>
    <message>
        <source>half-mallow nose</source>
        <translation>半マシュマロ鼻</translation>
    </message>
    <message>
        <source>shepherd ears</source>
        <translation>シェパードの耳</translation>
    </message>
    <message>
        <source>tilted ears</source>
        <translation>傾いた耳</translation>
    </message>
    <message>
        <source>blunt ears</source>
        <translation>先の丸い耳</translation>
    </message>
    <message>
        <source>capsule ears</source>
        <translation>カプセル形の耳</translation>
    </message>
    <message>
        <source>twisted ears</source>
        <translation>ねじれた耳</translation>
    </message>
    <message>
        <source>bulbous ears</source>
        <translation>ふくらんだ耳</translation>
    </message>
    <message>
        <source>cross ears</source>
        <translation>十字形の耳</translation>
    </message>
    <message>
        <source>bent ears</source>
        <translation>折れ耳</translation>
    </message>
    <message>
        <source>conical ears</source>
        <translation>円すい形の耳</translation>
    </message>
    <message>
        <source>wavy ears</source>
        <translation>波打つ耳</translation>
    </message>
    <message>
        <source>arced tail</source>
        <translation>弓なりのしっぽ</translation>
    </message>
    <message>
        <source>curly tail</source>
        <translation>くるくるしっぽ</translation>
    </message>
    <message>
        <source>stiff tail</source>
        <translation>ぴんとしたしっぽ</translation>
    </message>
    <message>
        <source>nub tail</source>
        <translation>短いしっぽ</translation>
    </message>
    <message>
        <source>flowy tail</source>
        <translation>なびくしっぽ</translation>
    </message>
    <message>
        <source>upright tail</source>
        <translation>立ったしっぽ</translation>
    </message>
    <message>
        <source>whip tail</source>
        <translation>むちのようなしっぽ</translation>
    </message>
    <message>
        <source>fancy tail</source>
        <translation>おしゃれなしっぽ</translation>
    </message>
    <message>
        <source>bun tail</source>
        <translation>おだんごしっぽ</translation>
    </message>
    <message>
        <source>feral tail</source>
        <translation>野性的なしっぽ</translation>
    </message>
    <message>
        <source>three-pronged tail</source>
        <translation>三つまたのしっぽ</translation>
    </message>
    <message>
        <source>bulbous tail</source>
        <translation>ふくらんだしっぽ</translation>
    </message>
    <message>
        <source>paddle tail</source>
        <translation>パドル形のしっぽ</translation>
    </message>
    <message>
        <source>plume tail</source>
        <translation>羽飾りのしっぽ</translation>
    </message>
    <message>
        <source>bat wings</source>
        <translation>コウモリの翼</translation>
    </message>
    <message>
        <source>insect wings</source>
        <translation>虫の羽</translation>
    </message>
    <message>
        <source>paradise wings</source>
        <translation>極楽鳥の翼</translation>
    </message>
    <message>
        <source>angel wings</source>
        <translation>天使の翼</translation>
    </message>
    <message>
        <source>vulture wings</source>
        <translation>ハゲワシの翼</translation>
    </message>
    <message>
        <source>nub horns</source>
        <translation>短い角</translation>
    </message>
    <message>
        <source>thick horns</source>
        <translation>太い角</translation>
    </message>
    <message>
        <source>thin horns</source>
        <translation>細い角</translation>
    </message>
    <message>
        <source>curled horns</source>
        <translation>巻き角</translation>
    </message>
    <message>
        <source>splotches</source>
        <translation>ぶち</translation>
    </message>
    <message>
        <source>stripes</source>
        <translation>しま模様</translation>
    </message>
    <message>
        <source>repeating pattern</source>
        <translation>くり返し模様</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>茶色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>ターコイズ</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>social</source>
        <translation>社交的</translation>
    </message>
    <message>
        <source>aloof</source>
        <translation>そっけない</translation>
    </message>
    <message>
        <source>energetic</source>
        <translation>元気</translation>
    </message>
    <message>
        <source>lazy</source>
        <translation>なまけもの</translation>
    </message>
    <message>
        <source>gluttonous</source>
        <translation>食いしんぼう</translation>
    </message>
    <message>
        <source>picky</source>
        <translation>偏食</translation>
    </message>
    <message>
        <source>polite</source>
        <translation>礼儀正しい</translation>
    </message>
    <message>
        <source>rude</source>
        <translation>無作法</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>おだやか</translation>
    </message>
    <message>
        <source>antagonistic</source>
        <translation>けんか好き</translation>
    </message>
    <message>
        <source>unpettable</source>
        <translation>なでられ嫌い</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>にぎやか</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>もの静か</translation>
    </message>
    <message>
        <source>high voice</source>
        <translation>高い声</translation>
    </message>
    <message>
        <source>low voice</source>
        <translation>低い声</translation>
    </message>
    <message>
        <source>hoarse voice</source>
        <translation>かすれ声</translation>
    </message>
    <message>
        <source>missing leg</source>
        <translation>脚の欠損</translation>
    </message>
    <message>
        <source>triangle eye</source>
        <translation>三角の目</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>missing wing</source>
        <translation>翼の欠損</translation>
    </message>
    <message>
        <source>evil wing</source>
        <translation>邪悪な翼</translation>
    </message>
    <message>
        <source>feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>horn</source>
        <translation>角</translation>
    </message>
    <message>
        <source>centre horn</source>
        <translation>中央の角</translation>
    </message>
    <message>
        <source>curled horn</source>
        <translation>巻き角</translation>
    </message>
    <message>
        <source>nub horn</source>
        <translation>短い角</translation>
    </message>
    <message>
        <source>thick horn</source>
        <translation>太い角</translation>
    </message>
    <message>
        <source>thin horn</source>
        <translation>細い角</translation>
    </message>
    <message>
        <source>stripe</source>
        <translation>しま</translation>
    </message>
    <message>
        <source>spot</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>curled tail</source>
        <translation>巻いたしっぽ</translation>
    </message>
    <message>
        <source>limp tail</source>
        <translation>垂れたしっぽ</translation>
    </message>
    <message>
        <source>flat tail</source>
        <translation>平たいしっぽ</translation>
    </message>
    <message>
        <source>rounded tail</source>
        <translation>丸いしっぽ</translation>
    </message>
    <message>
        <source>repeated tail</source>
        <translation>連なったしっぽ</translation>
    </message>
    <message>
        <source>thin tail</source>
        <translation>細いしっぽ</translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation>がっしりしたしっぽ</translation>
    </message>
    <message>
        <source>small pupil</source>
        <translation>小さな瞳</translation>
    </message>
    <message>
        <source>eyelid</source>
        <translation>まぶた</translation>
    </message>
    <message>
        <source>oblong eye</source>
        <translation>楕円形の目</translation>
    </message>
    <message>
        <source>extra pupil</source>
        <translation>余分な瞳</translation>
    </message>
    <message>
        <source>long eye</source>
        <translation>長い目</translation>
    </message>
    <message>
        <source>horizontal eye</source>
        <translation>横長の目</translation>
    </message>
    <message>
        <source>missing pupil</source>
        <translation>瞳の欠損</translation>
    </message>
    <message>
        <source>decorative eye</source>
        <translation>飾りのある目</translation>
    </message>
    <message>
        <source>eyelash</source>
        <translation>まつげ</translation>
    </message>
    <message>
        <source>spiral eye</source>
        <translation>ぐるぐる目</translation>
    </message>
    <message>
        <source>geometric eye</source>
        <translation>幾何学形の目</translation>
    </message>
    <message>
        <source>stretched nose</source>
        <translation>伸びた鼻</translation>
    </message>
    <message>
        <source>flat nose</source>
        <translation>平たい鼻</translation>
    </message>
    <message>
        <source>repeated nose</source>
        <translation>連なった鼻</translation>
    </message>
    <message>
        <source>filled ear</source>
        <translation>厚い耳</translation>
    </message>
    <message>
        <source>floppy ear</source>
        <translation>垂れ耳</translation>
    </message>
    <message>
        <source>sharp ear</source>
        <translation>とがった耳</translation>
    </message>
    <message>
        <source>conical ear</source>
        <translation>円すい形の耳</translation>
    </message>
    <message>
        <source>uneven ear</source>
        <translation>ふぞろいな耳</translation>
    </message>
    <message>
        <source>tooth</source>
        <translation>歯</translation>
    </message>
    <message>
        <source>missing tooth</source>
        <translation>歯の欠損</translation>
    </message>
    <message>
        <source>V mouth</source>
        <translation>V 字の口</translation>
    </message>
    <message>
        <source>open mouth</source>
        <translation>開いた口</translation>
    </message>
    <message>
        <source>frown</source>
        <translation>への字口</translation>
    </message>
    <message>
        <source>cheek</source>
        <translation>ほっぺ</translation>
    </message>
    <message>
        <source>cut-off mouth</source>
        <translation>途切れた口</translation>
    </message>
    <message>
        <source>wiggly mouth</source>
        <translation>波打つ口</translation>
    </message>
    <message>
        <source>Wobbledogs code</source>
        <translation>Wobbledogs コード</translation>
    </message>
    <message>
        <source>This Wobbledogs code was cut short or altered. Chat programs can hide some of its characters: ask for it again between backticks.</source>
        <translation>この Wobbledogs コードは途中で切れているか、書き換わっています。チャットアプリでは一部の文字が消えることがあるため、バッククォートで囲んで送り直してもらってください。</translation>
    </message>
    <message>
        <source>It holds too many damaged Wobbledogs codes to search. Try a part of it.</source>
        <translation>壊れた Wobbledogs コードが多すぎて調べきれません。一部だけで試してください。</translation>
    </message>
    <message>
        <source>A Wobbledogs code cannot hold the emoji in this dog&apos;s name.</source>
        <translation>この犬の名前にある絵文字は Wobbledogs コードに保存できません。</translation>
    </message>
    <message>
        <source>The layer “%1”</source>
        <translation>レイヤー「%1」</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Construct tilemap</source>
        <translation>Construct タイルマップ</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk プロジェクト</translation>
    </message>
    <message>
        <source>A level needs a picture and a size of at least one cell.</source>
        <translation>レベルには画像と、1 セル以上のサイズが必要です。</translation>
    </message>
    <message>
        <source>It holds no rows of tile numbers.</source>
        <translation>タイル番号の行が含まれていません。</translation>
    </message>
    <message>
        <source>%1 has a cell with no number. Write -1 for an empty cell.</source>
        <translation>%1に番号のないセルがあります。空のセルには -1 と書いてください。</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV グリッド</translation>
    </message>
    <message>
        <source>It is not Unicode text. Save it as UTF-8.</source>
        <translation>Unicode テキストではありません。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Pixel map</source>
        <translation>ピクセルマップ</translation>
    </message>
    <message>
        <source>The picture has lost its transparency, which held every fourth tile.</source>
        <translation>画像の透明度が失われています。タイルの 4 つに 1 つはそこに保存されていました。</translation>
    </message>
    <message>
        <source>It holds no rows of tiles.</source>
        <translation>タイルの行が含まれていません。</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>テキストグリッド</translation>
    </message>
    <message>
        <source>Tweet tiles</source>
        <translation>ツイートタイル</translation>
    </message>
    <message>
        <source>It does not begin with the level&apos;s width.</source>
        <translation>先頭にレベルの幅がありません。</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>%1 文字目</translation>
    </message>
    <message>
        <source>It is not in the format “%1”.</source>
        <translation>「%1」形式ではありません。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>アイソメトリック</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>箱 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>レベル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>レイヤー %n 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>オブジェクト %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Kinds of tile</source>
        <translation>タイルの種類</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of tile</source>
        <translation>
            <numerusform>タイル %n 種類</numerusform>
        </translation>
    </message>
    <message>
        <source>The level refers to files that do not travel with it: %1.</source>
        <translation>このレベルは、一緒には送られないファイルを参照しています：%1。</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>タイル %n 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored as “%2”, which Stowpix does not know.</source>
        <translation>%1は、Stowpix が対応していない「%2」で保存されています。</translation>
    </message>
    <message>
        <source>%1 has packed cells that are damaged or cut short.</source>
        <translation>%1の圧縮されたセルが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>These parts have no place in the format and are left out: %1.</source>
        <translation>次の部分はこの形式に保存できないため、省かれます：%1。</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>It holds names or characters that XML does not allow.</source>
        <translation>XML では使えない名前や文字が含まれています。</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON マップ</translation>
    </message>
    <message>
        <source>Objects and pictures are left out.</source>
        <translation>オブジェクトと画像は省かれます。</translation>
    </message>
    <message>
        <source>Properties and settings are left out.</source>
        <translation>プロパティと設定は省かれます。</translation>
    </message>
    <message>
        <source>It has no layer of tiles to write.</source>
        <translation>書き出せるタイルレイヤーがありません。</translation>
    </message>
    <message>
        <source>The layer “%1” is left out, as it lies on another grid.</source>
        <translation>レイヤー「%1」はグリッドが異なるため、省かれます。</translation>
    </message>
    <message>
        <source>The characters become tiles, counted from 0: %1.</source>
        <translation>文字は 0 から順に番号を付けたタイルになります：%1。</translation>
    </message>
    <message>
        <source>The layers are merged: each cell keeps its topmost visible tile.</source>
        <translation>レイヤーは統合され、各セルには表示中の一番上のタイルが残ります。</translation>
    </message>
    <message>
        <source>Tilesets and the shape of the cells are left out.</source>
        <translation>タイルセットとセルの形は省かれます。</translation>
    </message>
    <message>
        <source>Tiles lose flips or turns that the format cannot hold.</source>
        <translation>この形式に保存できないタイルの反転や回転は失われます。</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 does not fit: this format holds tiles 0 to %3.</source>
        <translation>%1 行 %2 列のタイルは保存できません。この形式で使えるタイルは 0 から %3 までです。</translation>
    </message>
    <message>
        <source>%1 has no valid width and height.</source>
        <translation>%1に有効な幅と高さがありません。</translation>
    </message>
    <message>
        <source>%1 holds more cells than its size of %2 × %3.</source>
        <translation>%1のセル数がサイズ（%2 × %3）を超えています。</translation>
    </message>
    <message>
        <source>%1 is cut short: its size is %2 × %3, but its cells end after %4.</source>
        <translation>%1が途中で切れています。サイズは %2 × %3 ですが、セルが %4 個しかありません。</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a tile number.</source>
        <translation>%1にある「%2」はタイル番号ではありません。</translation>
    </message>
    <message>
        <source>It does not hold a level in the format that it claims.</source>
        <translation>示されている形式のレベルが含まれていません。</translation>
    </message>
    <message>
        <source>The schema has no field for: %1.</source>
        <translation>スキーマに次のフィールドがありません：%1。</translation>
    </message>
    <message>
        <source>At %1 characters, it is past the datastore&apos;s limit of %2.</source>
        <translation>%1 文字あり、データストアの上限（%2 文字）を超えています。</translation>
    </message>
    <message>
        <source>The schema has no such item.</source>
        <translation>スキーマにそのアイテムはありません。</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 がないか、無効です。</translation>
    </message>
    <message>
        <source>It holds a character that is not printable ASCII.</source>
        <translation>印字可能な ASCII 以外の文字が含まれています。</translation>
    </message>
    <message>
        <source>It is longer than the schema allows.</source>
        <translation>スキーマで許可されている長さを超えています。</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds r, g and b as whole numbers from 0 to 255.</source>
        <translation>%1 は %2 ですが、このフィールドの r、g、b は 0 から 255 までの整数です。</translation>
    </message>
    <message>
        <source>%1 is %2, which the schema does not list.</source>
        <translation>%1 は %2 ですが、この値はスキーマにありません。</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds %3 to %4 in steps of %5.</source>
        <translation>%1 は %2 ですが、このフィールドの範囲は %3 から %4 まで（%5 刻み）です。</translation>
    </message>
    <message>
        <source>A plot is a list of one or more items.</source>
        <translation>区画は 1 個以上のアイテムのリストである必要があります。</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>アイテム %1：%2</translation>
    </message>
    <message>
        <source>The schema: %1</source>
        <translation>スキーマ：%1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same id.</source>
        <translation>%1 と %2 の ID が同じです。</translation>
    </message>
    <message>
        <source>Plot (JSON)</source>
        <translation>区画（JSON）</translation>
    </message>
    <message>
        <source>Datastore string</source>
        <translation>データストア文字列</translation>
    </message>
    <message>
        <source>A game&apos;s table of items, for datastore strings.</source>
        <translation>データストア文字列に使う、ゲームのアイテム表です。</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 / %2 文字</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>区画</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>区画</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>アイテム %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Other blocks</source>
        <translation>その他のブロック</translation>
    </message>
    <message>
        <source>RawTech cannot hold skins.</source>
        <translation>RawTech にはスキンを保存できません。</translation>
    </message>
    <message>
        <source>RawTech cannot hold control schemes.</source>
        <translation>RawTech には操作設定を保存できません。</translation>
    </message>
    <message>
        <source>These blocks have no known id and are kept by name: %1.</source>
        <translation>次のブロックは ID が不明なため、名前で保存されます：%1。</translation>
    </message>
    <message>
        <source>Block settings</source>
        <translation>ブロックの設定</translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>ブロック %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Width, height, length</source>
        <translation>幅・高さ・長さ</translation>
    </message>
    <message>
        <source>Corporations</source>
        <translation>企業</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>制作者</translation>
    </message>
    <message>
        <source>Control schemes</source>
        <translation>操作設定</translation>
    </message>
    <message>
        <source>It needs these blocks from mods: %1.</source>
        <translation>次の MOD のブロックが必要です：%1。</translation>
    </message>
    <message>
        <source>It needs these skins from mods: %1.</source>
        <translation>次の MOD のスキンが必要です：%1。</translation>
    </message>
    <message>
        <source>From a mod</source>
        <translation>MOD 由来</translation>
    </message>
    <message>
        <source>The blueprint is damaged or cut short at block %1.</source>
        <translation>設計図がブロック %1 で壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Vehicle “%1”: %2</source>
        <translation>乗り物「%1」：%2</translation>
    </message>
    <message>
        <source>The vehicle has no blocks.</source>
        <translation>この乗り物にはブロックがありません。</translation>
    </message>
    <message>
        <source>It holds no TerraTech snapshot. Ask for the original PNG file.</source>
        <translation>TerraTech のスナップショットが含まれていません。元の PNG ファイルを送ってもらってください。</translation>
    </message>
    <message>
        <source>The snapshot was cropped or painted over. Ask for the original PNG file.</source>
        <translation>スナップショットが切り抜かれたか、上から描き込まれています。元の PNG ファイルを送ってもらってください。</translation>
    </message>
    <message>
        <source>TerraTech snapshot</source>
        <translation>TerraTech スナップショット</translation>
    </message>
    <message>
        <source>Block %1 has neither a name nor an id.</source>
        <translation>ブロック %1 には名前も ID もありません。</translation>
    </message>
    <message>
        <source>Block %1 needs a position with x, y and z, each within a million cells.</source>
        <translation>ブロック %1 には x、y、z の位置（それぞれ 100 万セル以内）が必要です。</translation>
    </message>
    <message>
        <source>Block %1 needs a rotation from 0 to 23.</source>
        <translation>ブロック %1 には 0 から 23 までの回転値が必要です。</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>乗り物</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>乗り物</translation>
    </message>
    <message>
        <source>The vehicle holds data that Stowpix never shares.</source>
        <translation>この乗り物には、Stowpix が共有しないデータが含まれています。</translation>
    </message>
    <message>
        <source>%1 already has a value.</source>
        <translation>%1 にはすでに値があります。</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 には値がありません。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>クォータニオン</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1 日目</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>インベントリ</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>World save (JSON)</source>
        <translation>ワールドのセーブデータ（JSON）</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n 日</numerusform>
        </translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最終プレイ</translation>
    </message>
    <message>
        <source>World stats</source>
        <translation>ワールドの統計</translation>
    </message>
    <message>
        <source>Game stats</source>
        <translation>ゲームの統計</translation>
    </message>
    <message>
        <source>The disk is full. The library is as it was before.</source>
        <translation>ディスクがいっぱいです。ライブラリは変更されていません。</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation>ライブラリ %1 は使用できません：%2。</translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation>ライブラリが壊れています。</translation>
    </message>
    <message>
        <source>%1 is not a Stowpix library, or is damaged.</source>
        <translation>%1 は Stowpix のライブラリではないか、壊れています。</translation>
    </message>
    <message>
        <source>it is the library itself</source>
        <translation>ライブラリ自体のファイルです</translation>
    </message>
    <message>
        <source>It is not in the library.</source>
        <translation>ライブラリにありません。</translation>
    </message>
    <message>
        <source>A newer version made this library: update Stowpix to open it.</source>
        <translation>このライブラリは新しいバージョンで作成されています。開くには Stowpix を更新してください。</translation>
    </message>
    <message>
        <source>It is not JSON.</source>
        <translation>JSON ではありません。</translation>
    </message>
    <message>
        <source>It is not XML.</source>
        <translation>XML ではありません。</translation>
    </message>
    <message>
        <source>The JSON is cut short.</source>
        <translation>JSON が途中で切れています。</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2.</source>
        <translation>JSON の %1 行 %2 列に誤りがあります。</translation>
    </message>
    <message>
        <source>The XML is cut short.</source>
        <translation>XML が途中で切れています。</translation>
    </message>
    <message>
        <source>The XML is broken at line %1, column %2: %3.</source>
        <translation>XML の %1 行 %2 列に誤りがあります：%3。</translation>
    </message>
    <message>
        <source>The XML defines its own entities or rules, which is not allowed.</source>
        <translation>XML で独自のエンティティや規則を定義することは許可されていません。</translation>
    </message>
    <message>
        <source>%1 sent a picture that is not the one that was posted.</source>
        <translation>%1 から、投稿されたものとは異なる画像が届きました。</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>ハンドル</translation>
    </message>
    <message>
        <source>App password</source>
        <translation>アプリパスワード</translation>
    </message>
    <message>
        <source>Make an app password in Bluesky, under Settings, Privacy and security. Stowpix does not keep it.</source>
        <translation>Bluesky の「設定」の「プライバシーとセキュリティ」でアプリパスワードを作成してください。Stowpix はこのパスワードを保存しません。</translation>
    </message>
    <message>
        <source>That is not an app password of %1.</source>
        <translation>%1 のアプリパスワードではありません。</translation>
    </message>
    <message>
        <source>Sensitive content</source>
        <translation>センシティブな内容</translation>
    </message>
    <message>
        <source>That link leads to a web page. Copy the address of the picture itself.</source>
        <translation>このリンク先はウェブページです。画像そのもののアドレスをコピーしてください。</translation>
    </message>
    <message>
        <source>To stay under %1 the card goes as a JPEG, which Stowpix reads but the game does not.</source>
        <translation>%1 以下に収めるため、カードは JPEG で送信されます。Stowpix では読み込めますが、ゲームでは読み込めません。</translation>
    </message>
    <message>
        <source>This creation does not fit in a picture of %1, the most that this server takes.</source>
        <translation>この作品は、サーバーの上限である %1 の画像に収まりません。</translation>
    </message>
    <message>
        <source>A Stowpix card of “%1”: %2. The creation itself is hidden in the picture.</source>
        <translation>「%1」の Stowpix カード：%2。作品そのものが画像の中に隠されています。</translation>
    </message>
    <message numerus="yes">
        <source>The text is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>本文が上限（%n 文字）を超えています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The description is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>説明が上限（%n 文字）を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address and your internet connection.</source>
        <translation>%1 に接続できません。アドレスとインターネット接続を確認してください。</translation>
    </message>
    <message>
        <source>%1 refused, saying “%2”.</source>
        <translation>%1 に拒否されました：「%2」</translation>
    </message>
    <message>
        <source>%1 has nothing at that address. It may have expired or been deleted.</source>
        <translation>%1 のそのアドレスには何もありません。期限切れか、削除された可能性があります。</translation>
    </message>
    <message>
        <source>%1 does not show that to visitors.</source>
        <translation>%1 では、ログインしていない人には表示されません。</translation>
    </message>
    <message>
        <source>%1 answered with error %2.</source>
        <translation>%1 からエラー %2 が返されました。</translation>
    </message>
    <message>
        <source>%1 gave an answer that Stowpix does not understand.</source>
        <translation>%1 からの応答を Stowpix で解釈できません。</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again at %2.</source>
        <translation>%1 へのリクエストが多すぎます。%2 にもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is inside a private network, which Stowpix never contacts.</source>
        <translation>%1 はプライベートネットワーク内にあるため、Stowpix は接続しません。</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 から上限（%2）を超えるデータが送られました。</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 からの応答がタイムアウトしました。</translation>
    </message>
    <message>
        <source>The connection to %1 is not secure, so nothing was sent.</source>
        <translation>%1 への接続が安全でないため、何も送信しませんでした。</translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation>%1 との接続が切れました。</translation>
    </message>
    <message>
        <source>Give the whole handle, such as @name@mastodon.social.</source>
        <translation>@name@mastodon.social のように、ハンドル全体を入力してください。</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>公開</translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation>未収載</translation>
    </message>
    <message>
        <source>Followers only</source>
        <translation>フォロワーのみ</translation>
    </message>
    <message>
        <source>Only those mentioned</source>
        <translation>メンションした人のみ</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Your browser will open, and your server will ask whether to let Stowpix in.</source>
        <translation>ブラウザーが開き、Stowpix にアクセスを許可するかどうかをサーバーが確認します。</translation>
    </message>
    <message>
        <source>You can close this page and go back to Stowpix.</source>
        <translation>このページを閉じて Stowpix に戻ってください。</translation>
    </message>
    <message>
        <source>Stowpix was not given access in the browser.</source>
        <translation>ブラウザーで Stowpix へのアクセスが許可されませんでした。</translation>
    </message>
    <message>
        <source>There is no player called %1.</source>
        <translation>%1 というプレイヤーは見つかりません。</translation>
    </message>
    <message>
        <source>That post has been deleted, or is hidden from you.</source>
        <translation>この投稿は削除されたか、非表示になっています。</translation>
    </message>
    <message>
        <source>Stowpix only opens addresses that begin with https://.</source>
        <translation>Stowpix で開けるのは https:// で始まるアドレスだけです。</translation>
    </message>
    <message>
        <source>STOWPIX_LOOPBACK is set, so %1 was not contacted.</source>
        <translation>STOWPIX_LOOPBACK が設定されているため、%1 には接続しませんでした。</translation>
    </message>
    <message>
        <source>%1 is not signed in. Sign in again.</source>
        <translation>%1 はログインしていません。もう一度ログインしてください。</translation>
    </message>
    <message>
        <source>Sign in to %1 first.</source>
        <translation>先に %1 にログインしてください。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>X does not let other apps read its posts. Drag or save the picture instead.</source>
        <translation>X の投稿はほかのアプリから読み取れません。代わりに画像をドラッグするか保存してください。</translation>
    </message>
    <message>
        <source>Use this account.</source>
        <translation>このアカウントを使います。</translation>
    </message>
    <message>
        <source>Use this network.</source>
        <translation>このネットワークを使います。</translation>
    </message>
    <message>
        <source>Sign in first, with this handle or server.</source>
        <translation>先にこのハンドルまたはサーバーでログインします。</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 には次のいずれかを指定してください：%2。</translation>
    </message>
    <message>
        <source>Choose an account with --account, or a network with --network.</source>
        <translation>--account でアカウントを、または --network でネットワークを選んでください。</translation>
    </message>
    <message>
        <source>Open this address in a browser on this computer:</source>
        <translation>このコンピューターのブラウザーで次のアドレスを開いてください：</translation>
    </message>
    <message>
        <source>There is no backup.</source>
        <translation>バックアップがありません。</translation>
    </message>
    <message>
        <source>The damaged library has been moved to %1.</source>
        <translation>壊れたライブラリを %1 に移動しました。</translation>
    </message>
    <message>
        <source>Added: %1. Already there: %2.</source>
        <translation>追加：%1 件。登録済み：%2 件。</translation>
    </message>
    <message>
        <source>Write the whole library to this file.</source>
        <translation>ライブラリ全体をこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>List the backups.</source>
        <translation>バックアップを一覧表示します。</translation>
    </message>
    <message>
        <source>Back up the library.</source>
        <translation>ライブラリをバックアップします。</translation>
    </message>
    <message>
        <source>Go back to a backup: the latest, or the one named.</source>
        <translation>最新の、または指定したバックアップに戻します。</translation>
    </message>
    <message>
        <source>Add what an exported library holds.</source>
        <translation>エクスポートしたライブラリの内容を追加します。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>1 行に 1 つの JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Also list every trait, part or entry.</source>
        <translation>特徴、パーツ、項目もすべて表示します。</translation>
    </message>
    <message>
        <source>Describe each creation.</source>
        <translation>各作品の情報を表示します。</translation>
    </message>
    <message>
        <source>List the game formats.</source>
        <translation>ゲーム形式を一覧表示します。</translation>
    </message>
    <message>
        <source>Read the input as this format.</source>
        <translation>入力をこの形式として読み込みます。</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>「%1」という形式はありません。使える形式は %2 です。</translation>
    </message>
    <message>
        <source>Use the library in this folder.</source>
        <translation>このフォルダーのライブラリを使います。</translation>
    </message>
    <message>
        <source>There is no library in “%1”.</source>
        <translation>「%1」にライブラリはありません。</translation>
    </message>
    <message>
        <source>“stowpix-cli restore” brings back a backup.</source>
        <translation>「stowpix-cli restore」でバックアップを復元できます。</translation>
    </message>
    <message>
        <source>Give more digits of the id.</source>
        <translation>ID の桁をもっと多く指定してください。</translation>
    </message>
    <message>
        <source>Say where to write, with -o.</source>
        <translation>-o で出力先を指定してください。</translation>
    </message>
    <message>
        <source>Store creations in the library.</source>
        <translation>作品をライブラリに保存します。</translation>
    </message>
    <message>
        <source>Only those with these words.</source>
        <translation>この語句を含むものに絞ります。</translation>
    </message>
    <message>
        <source>Only those of this kind.</source>
        <translation>この種類のものに絞ります。</translation>
    </message>
    <message>
        <source>Only those with this tag.</source>
        <translation>このタグが付いたものに絞ります。</translation>
    </message>
    <message>
        <source>Only favourites.</source>
        <translation>お気に入りに絞ります。</translation>
    </message>
    <message>
        <source>List the trash.</source>
        <translation>ごみ箱の中身を一覧表示します。</translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation>ライブラリを一覧表示します。</translation>
    </message>
    <message>
        <source>Use the shorter spelling, for posts.</source>
        <translation>投稿向けの短い表記を使います。</translation>
    </message>
    <message>
        <source>Write game files into this folder.</source>
        <translation>ゲームファイルをこのフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>Write this format.</source>
        <translation>この形式で書き出します。</translation>
    </message>
    <message>
        <source>Write a card.</source>
        <translation>カードを書き出します。</translation>
    </message>
    <message>
        <source>Get codes, cards or game files from the library.</source>
        <translation>ライブラリからコード、カード、ゲームファイルを取り出します。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Set the note</source>
        <translation>メモを設定</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>タグを追加</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>タグを削除</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>お気に入りに追加</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>お気に入りから削除</translation>
    </message>
    <message>
        <source>Take out of the trash</source>
        <translation>ごみ箱から戻す</translation>
    </message>
    <message>
        <source>Change names, notes, tags and favourites.</source>
        <translation>名前、メモ、タグ、お気に入りを変更します。</translation>
    </message>
    <message>
        <source>Move creations to the trash.</source>
        <translation>作品をごみ箱に移動します。</translation>
    </message>
    <message>
        <source>Delete what is in the trash, for good.</source>
        <translation>ごみ箱の中身を完全に削除します。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
    <message>
        <source>An INPUT is a file, a folder, or - for standard input. Add --help to a command for its options.</source>
        <translation>INPUT にはファイル、フォルダー、または標準入力を表す - を指定します。コマンドに --help を付けるとオプションが表示されます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>The file to write, or a folder for many creations.</source>
        <translation>出力先のファイルです。作品が複数ある場合はフォルダーを指定します。</translation>
    </message>
    <message numerus="yes">
        <source>The input holds %n creations, so OUT must be a folder.</source>
        <translation>
            <numerusform>入力に作品が %n 件あるため、OUT にはフォルダーを指定してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a link that Stowpix opens.</source>
        <translation>Stowpix で開けるリンクを出力します。</translation>
    </message>
    <message>
        <source>Put the code in a link to this page.</source>
        <translation>このページへのリンクにコードを埋め込みます。</translation>
    </message>
    <message>
        <source>Print one code a line.</source>
        <translation>1 行に 1 つのコードを出力します。</translation>
    </message>
    <message>
        <source>Show this picture instead of the portrait.</source>
        <translation>ポートレートの代わりにこの画像を表示します。</translation>
    </message>
    <message>
        <source>Write the same picture with nothing hidden in it.</source>
        <translation>何も隠さずに同じ画像を書き出します。</translation>
    </message>
    <message>
        <source>Write this format, whatever OUT is called.</source>
        <translation>OUT の名前にかかわらず、この形式で書き出します。</translation>
    </message>
    <message>
        <source>Write a file in a game&apos;s format.</source>
        <translation>ゲームの形式でファイルを書き出します。</translation>
    </message>
    <message>
        <source>There is no keychain to keep the sign-in. Give --sign-in to post or pull instead.</source>
        <translation>ログイン情報を保存するキーチェーンがありません。代わりに post または pull に --sign-in を付けてください。</translation>
    </message>
    <message>
        <source>A post takes exactly one creation, so nothing was posted.</source>
        <translation>1 回の投稿には作品を 1 件だけ指定します。何も投稿されませんでした。</translation>
    </message>
    <message>
        <source>Nothing was posted. Open that address, and attach the picture from “stowpix-cli card”.</source>
        <translation>まだ投稿されていません。このアドレスを開き、「stowpix-cli card」で作った画像を添付してください。</translation>
    </message>
    <message>
        <source>It may have been posted. To try again without posting twice, add %1</source>
        <translation>投稿済みの可能性があります。二重に投稿せずにやり直すには、次を付けてください：%1</translation>
    </message>
    <message>
        <source>--pages takes a number above zero.</source>
        <translation>--pages には 1 以上の数を指定してください。</translation>
    </message>
    <message>
        <source>It has a content warning. Add --sensitive to take it.</source>
        <translation>閲覧注意の警告が付いています。取り込むには --sensitive を付けてください。</translation>
    </message>
    <message>
        <source>The feed goes on. Raise --pages to read more of it.</source>
        <translation>フィードには続きがあります。さらに読み込むには --pages を増やしてください。</translation>
    </message>
    <message>
        <source>Sign in to a network. A password is read from standard input.</source>
        <translation>ネットワークにログインします。パスワードは標準入力から読み込みます。</translation>
    </message>
    <message>
        <source>Sign out of an account.</source>
        <translation>アカウントからログアウトします。</translation>
    </message>
    <message>
        <source>List the accounts that are signed in.</source>
        <translation>ログイン中のアカウントを一覧表示します。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>画像の説明</translation>
    </message>
    <message>
        <source>Who can see it</source>
        <translation>公開範囲</translation>
    </message>
    <message>
        <source>Leave the code out of the text.</source>
        <translation>本文にコードを含めません。</translation>
    </message>
    <message>
        <source>Finish a post that was cut off.</source>
        <translation>中断された投稿を完了します。</translation>
    </message>
    <message>
        <source>Post a creation&apos;s card, and print the post&apos;s address.</source>
        <translation>作品のカードを投稿し、投稿のアドレスを出力します。</translation>
    </message>
    <message>
        <source>Read at most this many pages.</source>
        <translation>読み込むページ数の上限です。</translation>
    </message>
    <message>
        <source>Also take posts with a content warning.</source>
        <translation>閲覧注意の警告が付いた投稿も取り込みます。</translation>
    </message>
    <message>
        <source>Store the creations in a feed, or behind a link.</source>
        <translation>フィード内やリンク先の作品を保存します。</translation>
    </message>
    <message>
        <source>Name one place: %1.</source>
        <translation>場所を 1 つ指定してください：%1。</translation>
    </message>
    <message>
        <source>“%1” is of type %2, not %3. Numbers take a decimal point.</source>
        <translation>「%1」の型は%3ではなく%2です。小数点にはピリオドを使います。</translation>
    </message>
    <message>
        <source>The value to store, or for get to fall back on.</source>
        <translation>保存する値です。get では既定値になります。</translation>
    </message>
    <message>
        <source>The day that it belongs to.</source>
        <translation>値が属する日です。</translation>
    </message>
    <message>
        <source>The object whose entry it is. Without one, KEY names a stat.</source>
        <translation>項目が属するオブジェクトです。省略すると、KEY は統計の名前になります。</translation>
    </message>
    <message>
        <source>Write this file, and leave FILE as it is.</source>
        <translation>FILE は変更せず、このファイルに書き出します。</translation>
    </message>
    <message>
        <source>Get or set a value in a world save.</source>
        <translation>ワールドのセーブデータの値を取得または設定します。</translation>
    </message>
    <message>
        <source>Compare Two</source>
        <translation>2 つを比較</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Show only what differs</source>
        <translation>違いだけを表示</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加済み</translation>
    </message>
    <message>
        <source>From</source>
        <translation>入手元</translation>
    </message>
    <message>
        <source>Pasted or dropped</source>
        <translation>貼り付けまたはドロップ</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>別名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Add an Earlier Version</source>
        <translation>以前のバージョンを追加</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Tags, parted by commas</source>
        <translation>タグ（カンマ区切り）</translation>
    </message>
    <message>
        <source>A note, which stays in your library</source>
        <translation>メモ（ライブラリ内にのみ保存）</translation>
    </message>
    <message>
        <source>Select a creation to see it and share it</source>
        <translation>作品を選ぶと、表示や共有ができます</translation>
    </message>
    <message numerus="yes">
        <source>%n creations</source>
        <translation>
            <numerusform>%n 件の作品</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was until %1</source>
        <translation>%1 までの状態</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>ポートレート</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>ドラッグで回転</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move</source>
        <translation>スクロールでズーム、ドラッグで移動</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>Search names, tags, notes and parts</source>
        <translation>名前、タグ、メモ、パーツを検索</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>新しい順</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>古い順</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>種類順</translation>
    </message>
    <message>
        <source>Size of the tiles</source>
        <translation>サムネイルのサイズ</translation>
    </message>
    <message>
        <source>Your dogs, vehicles and levels live here</source>
        <translation>あなたの犬、乗り物、レベルがここに並びます</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Copy a code or a card anywhere, then press %1.</source>
        <translation>コードやカードをコピーして、%1 を押します。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Drag files, folders or pictures onto this window.</source>
        <translation>ファイル、フォルダー、画像をこのウィンドウにドラッグします。</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Press %1 to look through a folder and pick.</source>
        <translation>%1 を押すと、フォルダーの中を見て選べます。</translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation>検索に一致するものはありません。</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>ここには何もありません。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>ごみ箱</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>In your gallery</source>
        <translation>ギャラリーに追加済み</translation>
    </message>
    <message>
        <source>Creations in the folder</source>
        <translation>フォルダー内の作品</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>サブフォルダーを含める</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>すべて追加</translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation>選択項目を追加</translation>
    </message>
    <message>
        <source>Looking at file %1 of %2…</source>
        <translation>ファイルを確認中（%1 / %2）…</translation>
    </message>
    <message>
        <source>“%1” is already there.</source>
        <translation>「%1」はすでにあります。</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>「%1」を追加しました。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations.</source>
        <translation>
            <numerusform>%n 件の作品を追加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were already there.</source>
        <translation>
            <numerusform>%n 件はすでにありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>You copied “%1”.</source>
        <translation>「%1」がコピーされています。</translation>
    </message>
    <message numerus="yes">
        <source>You copied %n creations.</source>
        <translation>
            <numerusform>%n 件の作品がコピーされています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file.</source>
        <translation>クリップボードにテキスト、画像、ファイルがありません。</translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture.</source>
        <translation>画像を選択、貼り付け、またはドロップしてください。</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>横のタイル数</translation>
    </message>
    <message>
        <source>Tiles down</source>
        <translation>縦のタイル数</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>%1 を監視</translation>
    </message>
    <message numerus="yes">
        <source>%n creations arrived in a watched folder.</source>
        <translation>
            <numerusform>監視フォルダーに %n 件の作品が届きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was saved again. Its earlier version is kept.</source>
        <translation>「%1」が保存し直されました。以前のバージョンも残っています。</translation>
    </message>
    <message>
        <source>“%1” arrived in a watched folder.</source>
        <translation>監視フォルダーに「%1」が届きました。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>監視フォルダー</translation>
    </message>
    <message>
        <source>watched</source>
        <translation>監視中</translation>
    </message>
    <message>
        <source>polled</source>
        <translation>定期確認</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>未検出</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Refused Files</source>
        <translation>読み込めなかったファイル</translation>
    </message>
    <message>
        <source>Export Cards Here</source>
        <translation>カードをここにエクスポート</translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation>監視をやめる</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n creations to the trash.</source>
        <translation>
            <numerusform>%n 件の作品をごみ箱に移動しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n creations.</source>
        <translation>
            <numerusform>%n 件の作品を復元しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations to the favourites.</source>
        <translation>
            <numerusform>%n 件の作品をお気に入りに追加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n creations out of the favourites.</source>
        <translation>
            <numerusform>%n 件の作品をお気に入りから外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n creations.</source>
        <translation>
            <numerusform>%n 件の作品の名前を変更しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the note of %n creations.</source>
        <translation>
            <numerusform>%n 件の作品のメモを変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed the picture.</source>
        <translation>画像を変更しました。</translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n creations.</source>
        <translation>
            <numerusform>%n 件の作品のタグを変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました：%1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n creations for good? This cannot be undone.</source>
        <translation>
            <numerusform>%n 件の作品を完全に削除しますか？この操作は元に戻せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete everything in the trash for good? This cannot be undone.</source>
        <translation>ごみ箱の中身をすべて完全に削除しますか？この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Name, to be followed by a number</source>
        <translation>名前（後ろに番号が付きます）</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>完全に削除しました。</translation>
    </message>
    <message>
        <source>Stowpix libraries</source>
        <translation>Stowpix ライブラリ</translation>
    </message>
    <message>
        <source>Back Up Now</source>
        <translation>今すぐバックアップ</translation>
    </message>
    <message>
        <source>Stowpix backs up your library by itself. Restoring a backup first backs up what you have now.</source>
        <translation>Stowpix はライブラリを自動でバックアップします。復元するときは、先に現在の状態をバックアップします。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップ中…</translation>
    </message>
    <message>
        <source>The library is backed up.</source>
        <translation>ライブラリをバックアップしました。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>%1 のバックアップを復元しました。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>%1 のバックアップを復元</translation>
    </message>
    <message>
        <source>The library was damaged. It has been set aside in %1.</source>
        <translation>ライブラリが壊れていたため、%1 に退避しました。</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>すでにライブラリにありません。</translation>
    </message>
    <message>
        <source>Share game creations as short codes and sturdy picture cards.</source>
        <translation>ゲームの作品を、短いコードや劣化に強い画像カードで共有できます。</translation>
    </message>
    <message>
        <source>Watch this folder, and export cards into it.</source>
        <translation>このフォルダーを監視し、カードのエクスポート先にします。</translation>
    </message>
    <message>
        <source>Files, folders, codes or links to add.</source>
        <translation>追加するファイル、フォルダー、コード、リンクです。</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>カードのプレビュー</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Use the Portrait</source>
        <translation>ポートレートを使う</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Put a screenshot on the card instead of the portrait.</source>
        <translation>ポートレートの代わりにスクリーンショットをカードに載せられます。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Drag to frame the picture</source>
        <translation>ドラッグで画像の位置を調整</translation>
    </message>
    <message>
        <source>Spelling of the code</source>
        <translation>コードの表記</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>短縮</translation>
    </message>
    <message>
        <source>More ways to share</source>
        <translation>その他の共有方法</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Too long to show</source>
        <translation>長すぎて表示できません</translation>
    </message>
    <message numerus="yes">
        <source>%n characters.</source>
        <translation>
            <numerusform>%n 文字です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The dense code fits more sites.</source>
        <translation>短縮コードなら、より多くのサイトに収まります。</translation>
    </message>
    <message>
        <source>Share the card where it does not fit.</source>
        <translation>収まらないサイトではカードを共有してください。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n codes.</source>
        <translation>
            <numerusform>%n 件のコードをコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied it as its game reads it.</source>
        <translation>ゲームで読み込める形式でコピーしました。</translation>
    </message>
    <message>
        <source>Copied the card.</source>
        <translation>カードをコピーしました。</translation>
    </message>
    <message>
        <source>That is too many to drag. Use “%1”.</source>
        <translation>数が多すぎてドラッグできません。「%1」を使ってください。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n files.</source>
        <translation>
            <numerusform>%n 個のファイルを保存しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>%1 に送る</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Import As</source>
        <translation>形式を指定してインポート</translation>
    </message>
    <message>
        <source>Browse a Folder…</source>
        <translation>フォルダーを参照…</translation>
    </message>
    <message>
        <source>Level from a Picture…</source>
        <translation>画像からレベルを作成…</translation>
    </message>
    <message>
        <source>Add the Samples</source>
        <translation>サンプルを追加</translation>
    </message>
    <message>
        <source>Watch a Folder…</source>
        <translation>フォルダーを監視…</translation>
    </message>
    <message>
        <source>Export the Library…</source>
        <translation>ライブラリをエクスポート…</translation>
    </message>
    <message>
        <source>Import a Library…</source>
        <translation>ライブラリをインポート…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Paste As</source>
        <translation>形式を指定して貼り付け</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>タグ…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>メモ…</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>完全に削除…</translation>
    </message>
    <message>
        <source>Empty the Trash…</source>
        <translation>ごみ箱を空にする…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>サムネイルを拡大</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>サムネイルを縮小</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>共有(&amp;S)</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>Copy Dense Code</source>
        <translation>短縮コードをコピー</translation>
    </message>
    <message>
        <source>Copy for the Game</source>
        <translation>ゲーム用にコピー</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Copy Card</source>
        <translation>カードをコピー</translation>
    </message>
    <message>
        <source>Export Card</source>
        <translation>カードをエクスポート</translation>
    </message>
    <message>
        <source>Design Card…</source>
        <translation>カードを編集…</translation>
    </message>
    <message>
        <source>Save Cards in a Folder…</source>
        <translation>カードをフォルダーに保存…</translation>
    </message>
    <message>
        <source>Save Codes in a Text File…</source>
        <translation>コードをテキストファイルに保存…</translation>
    </message>
    <message>
        <source>Save for a Game</source>
        <translation>ゲーム用に保存</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>About Stowpix</source>
        <translation>Stowpix について</translation>
    </message>
    <message>
        <source>Stowpix Manual</source>
        <translation>Stowpix マニュアル</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%n were refused.</source>
        <translation>
            <numerusform>%n 件は処理できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a code or a card, or drop files anywhere.</source>
        <translation>コードやカードを貼り付けるか、好きな場所にファイルをドロップしてください。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Offer to add creations that I copy</source>
        <translation>コピーした作品の追加を提案する</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Nothing else is kept, and passwords are skipped.</source>
        <translation>それ以外は何も保存せず、パスワードは読み飛ばします。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language changes when Stowpix next starts.</source>
        <translation>言語は次回 Stowpix を起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>監視フォルダー</translation>
    </message>
    <message>
        <source>Cards are exported here, and whatever you put here is added.</source>
        <translation>カードはここにエクスポートされ、ここに置いたものは自動で追加されます。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Row %1 is shorter than others. The file may be cut short.</source>
        <translation>%1 行目がほかの行より短くなっています。ファイルが途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>“%1” is not the address of a web page.</source>
        <translation>「%1」はウェブページのアドレスではありません。</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>投稿…</translation>
    </message>
    <message>
        <source>Accounts…</source>
        <translation>アカウント…</translation>
    </message>
    <message>
        <source>Add What I Repost</source>
        <translation>リポストした作品を追加</translation>
    </message>
    <message>
        <source>Page for links</source>
        <translation>リンク先のページ</translation>
    </message>
    <message>
        <source>Links carry the code to this page. Without one, they open Stowpix.</source>
        <translation>リンクはこのページにコードを渡します。空欄の場合は Stowpix が開きます。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>アカウントを追加</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>ログアウト</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>ログイン中…</translation>
    </message>
    <message>
        <source>Waiting for your browser…</source>
        <translation>ブラウザーでの操作を待っています…</translation>
    </message>
    <message>
        <source>No browser could be opened. The address is on the clipboard: paste it into one.</source>
        <translation>ブラウザーを開けませんでした。アドレスをクリップボードにコピーしたので、ブラウザーに貼り付けてください。</translation>
    </message>
    <message>
        <source>There is no keychain here, so you stay signed in only until Stowpix closes.</source>
        <translation>キーチェーンがないため、ログイン状態は Stowpix を終了するまでしか保持されません。</translation>
    </message>
    <message>
        <source>Include the code</source>
        <translation>コードを含める</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>投稿</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>%1 follows your message.</source>
        <translation>メッセージの後に %1 が付きます。</translation>
    </message>
    <message>
        <source>%1 follows your message. The code does not fit, but the card holds it all.</source>
        <translation>メッセージの後に %1 が付きます。コードは収まりませんが、カードにすべて入っています。</translation>
    </message>
    <message>
        <source>%1 and the code follow your message.</source>
        <translation>メッセージの後に %1 とコードが付きます。</translation>
    </message>
    <message>
        <source>%1 opens in your browser with this text, and the card is copied. Paste it into the post.</source>
        <translation>この本文が入った状態で %1 がブラウザーで開き、カードがコピーされます。投稿に貼り付けてください。</translation>
    </message>
    <message>
        <source>It may have been posted. Pressing Post again will not post it twice.</source>
        <translation>投稿済みの可能性があります。もう一度「投稿」を押しても二重には投稿されません。</translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation>投稿中…</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>ブラウザーを開けませんでした。</translation>
    </message>
    <message>
        <source>Open the Post</source>
        <translation>投稿を開く</translation>
    </message>
    <message>
        <source>Posted “%1”.</source>
        <translation>「%1」を投稿しました。</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>フィード</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Type a player&apos;s handle to see what they have shared.</source>
        <translation>プレイヤーのハンドルを入力すると、その人が共有した作品を見られます。</translation>
    </message>
    <message>
        <source>Looking for creations…</source>
        <translation>作品を探しています…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>No post here holds a creation.</source>
        <translation>作品を含む投稿はありません。</translation>
    </message>
    <message>
        <source>That is all.</source>
        <translation>以上です。</translation>
    </message>
    <message>
        <source>The last few pages held no creation.</source>
        <translation>直近の数ページには作品がありませんでした。</translation>
    </message>
    <message>
        <source>Look Further</source>
        <translation>さらに探す</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>フォロー中</translation>
    </message>
    <message>
        <source>My reposts</source>
        <translation>自分のリポスト</translation>
    </message>
    <message>
        <source>My likes</source>
        <translation>自分のいいね</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>プレイヤー</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations that you reposted.</source>
        <translation>
            <numerusform>リポストした %n 件の作品を追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Like</source>
        <translation>いいね</translation>
    </message>
    <message>
        <source>Repost</source>
        <translation>リポスト</translation>
    </message>
    <message>
        <source>A newer version made this card: update Stowpix to open it.</source>
        <translation>このカードは新しいバージョンで作成されています。開くには Stowpix を更新してください。</translation>
    </message>
    <message>
        <source>A newer version of Wobbledogs made this dog, so its traits may be shown wrongly.</source>
        <translation>この犬は新しいバージョンの Wobbledogs で作られたため、特徴が正しく表示されない場合があります。</translation>
    </message>
    <message>
        <source>The Wobbledogs code on line %1 was cut short or altered.</source>
        <translation>%1 行目の Wobbledogs コードは途中で切れているか、書き換わっています。</translation>
    </message>
    <message>
        <source>The pixel map&apos;s colours were changed. Ask for the original PNG file.</source>
        <translation>ピクセルマップの色が変わっています。元の PNG ファイルを送ってもらってください。</translation>
    </message>
    <message>
        <source>RawTech cannot hold the creator&apos;s name.</source>
        <translation>RawTech には制作者の名前を保存できません。</translation>
    </message>
    <message>
        <source>the disk is full or has failed</source>
        <translation>ディスクがいっぱいか、故障しています</translation>
    </message>
    <message>
        <source>Handle or profile link</source>
        <translation>ハンドルまたはプロフィールのリンク</translation>
    </message>
    <message>
        <source>Sign in to %1 to collect the creations that players post there.</source>
        <translation>%1 にログインすると、プレイヤーが投稿した作品を集められます。</translation>
    </message>
    <message>
        <source>Date added</source>
        <translation>追加日時</translation>
    </message>
    <message>
        <source>OUT is the input, and some of it would be lost. Choose another name.</source>
        <translation>OUT が入力と同じで、内容の一部が失われます。別の名前を指定してください。</translation>
    </message>
</context>
</TS>
